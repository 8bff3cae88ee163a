eval canvas(330)
set margins by_width(11, -1), by_width(4, 2), 3.2, 0.8
eval log_x
set xrange [0.01:1e4]
set yrange [0.6:0.8]
set ytics 0.05
set xlabel "penalty {/:Italic λ}"
set ylabel "validation {/:Italic R}^2"
set label "degree 3, cells" at 30, 0.789 center textcolor rgb ORANGE
set label "logs" at 20, 0.661 textcolor rgb GREY
set key at graph 0.03, 0.24 left top reverse Left samplen 2.5 maxrows 2 width by_width(0, -2)
plot data("housing.curve_1") with lines linecolor rgb GREY linewidth 2 notitle, \
    data("housing.curve_2") with lines linestyle 1 dashtype (1, 3) title "degree 2", \
    data("housing.curve_3") with lines linestyle 1 dashtype (5, 3) title "degree 3", \
    data("housing.curve_4") with lines linestyle 1 title "degree 4", \
    data("housing.curve_5") with linespoints linestyle 3 pointsize 0.55 title "cells", \
    data("housing.curve_6") with linespoints linestyle 2 pointsize 0.4 notitle
