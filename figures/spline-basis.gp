eval canvas(230)
eval panels(2, "margins 0.07, 0.98, 0.24, 0.97 spacing 0.11")
set xrange [0:10]
set yrange [-0.6:1.4]
set xtics 1, 2
set ytics 0, 1
set xlabel "x"
colour(k) = k == 1 ? BLUE : k == 2 ? ORANGE : k == 3 ? GREEN : GREY
do for [k = 1:4] {
    set label k sprintf("N_%d", k) at 2 * k + (k < 4 ? 1 : 0.6), 1.2 center textcolor rgb colour(k)
}
plot for [k = 1:4] data("splines.basis") using 1:(column(k + 1)) with lines linewidth 1.8 linecolor rgb colour(k), \
    "+" using (2 * $0 + 1):(0) every ::0::4 with points linestyle 5 pointsize 0.6
unset label
eval seedling_axes
set xrange [0:10]
set yrange [0:24]
set xtics 0, 2
set ytics 0, 10
set label "polynomial" at 4.6, 21 textcolor rgb ORANGE
set label "spline" at 3, 9 textcolor rgb BLUE
plot data("features.curve_15") with lines linestyle 2 linewidth 1.4 dashtype (5, 3), \
    data("splines.curve") with lines linestyle 1 linewidth 1.8, \
    data("features.sample") with points linestyle 5 pointsize 0.4
unset multiplot
