eval canvas(250)
birds(k) = data(sprintf("birds.bills_%d", k))
eval panels(2, "margins 0.09, 0.98, 0.2, 0.97 spacing 0.11")
set xrange [30:62]
set yrange [12.5:22.5]
set xtics 10
set ytics 2
set xlabel "bill length (mm)"
set ylabel "bill depth (mm)"
set label "Adelie" at 31, 21.9 textcolor rgb BLUE
set label "Chinstrap" at 50, 21.6 textcolor rgb ORANGE
set label "Gentoo" at 52, 13.6 textcolor rgb GREEN
plot for [k = 0:2] birds(k) using 1:2 with points linestyle k + 1 pointsize 0.22, \
    for [k = 0:2] birds(k) using 1:3 smooth unique linestyle 5, \
    data("birds.all_bills") with lines linestyle 5 dashtype (4, 4)
unset label
set xrange [-16:16]
set yrange [-5:5]
set xlabel "length, centred (mm)"
set ylabel "depth, centred (mm)"
plot for [k = 0:2] birds(k) using 4:5 with points linestyle k + 1 pointsize 0.22, \
    data("birds.centred_bills") with lines linestyle 5
unset multiplot
