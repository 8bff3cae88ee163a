eval canvas(220)
set margins by_width(20, -1), by_width(20, 2), 2, 0.8
set xrange [-0.2:1.55]
set yrange [3:5.8]
set xtics ("female" 0, "male" 1)
set ytics 1
set ylabel "mean mass (kg)"
set label "Adelie" at 1.08, 4.16 textcolor rgb BLUE
set label "Chinstrap" at 1.08, 3.84 textcolor rgb ORANGE
set label "Gentoo" at 1.08, 5.48 textcolor rgb GREEN
plot for [k = 0:2] data(sprintf("birds.cells_%d", k)) \
    using ($1 + (k == 1 ? 0.03 : 0)):2:3:4 with yerrorlines linestyle k + 1 linewidth 1.6 pointsize 0.4
