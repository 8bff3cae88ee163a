eval canvas(250)
set xrange [168:235]
set yrange [2.4:6.5]
set xtics 20
set ytics 1
set xlabel "flipper length (mm)"
set ylabel "body mass (kg)"
eval panels(2, "margins 0.09, 0.98, 0.2, 0.9 spacing 0.07")
set label "Adelie" at 170, 4.6 textcolor rgb BLUE
set label "Chinstrap" at 204, 3.1 textcolor rgb ORANGE
set label "Gentoo" at 212, 5.9 right textcolor rgb GREEN
do for [fit in "parallel separate"] {
    set title (fit eq "parallel" ? "parallel lines" : "a slope for each") offset 0, -0.6
    birds(k) = data(sprintf("birds.%s_%d", fit, k))
    plot for [k = 0:2] birds(k) using 1:($2 / 1000) with points linestyle k + 1 pointsize 0.22, \
        for [k = 0:2] birds(k) using 1:($3 / 1000) smooth unique linestyle k + 1
    eval shared_ylabel
}
unset multiplot
