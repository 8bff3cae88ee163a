eval canvas(by_width(280, 560))
set multiplot
frame(l, r, b, t) = sprintf("set margins screen %g, screen %g, screen %g, screen %g", l, r, b, t)
eval by_width(frame(0.09, 0.42, 0.2, 0.95), frame(0.17, 0.95, 0.64, 0.98))
eval seedling_axes
set yrange [-1:20]
set xtics 2
set ytics 0, 5
set label "start" at 6.3, 1.2 textcolor rgb GREY
set label "step 1" at 6.2, 17.5 right textcolor rgb ORANGE
set label "step 200" at 4.7, 8.3 textcolor rgb BLUE
plot data("descent.line_0") with lines linestyle 4, \
    data("descent.line_1") with lines linestyle 2 dashtype (5, 3), \
    data("descent.line_200") with lines linestyle 1, \
    data("seedlings.points") with points linestyle 5 pointsize 0.6
unset label
eval by_width(frame(0.52, 0.99, 0.2, 0.95), frame(0.17, 0.95, 0.1, 0.5))
set size ratio -1
set xrange [-1.2:3.2]
set yrange [-0.3:2.8]
set xtics 1
set ytics 1
set xlabel "intercept (cm)"
set ylabel "slope (cm/g)"
plot data("normal.contours") with lines linecolor rgb GREY, \
    data("descent.path") using 2:3 every ::0::1 with linespoints linestyle 2 pointtype 7, \
    "" using 2:3 every ::1 with linespoints linestyle 1 pointsize 0.3
unset multiplot
