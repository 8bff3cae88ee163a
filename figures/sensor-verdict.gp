eval canvas(230)
eval labels_beside(7)
set xrange [0:30]
set yrange [-4:4]
set ytics 2
set xlabel "true force (N)"
set ylabel "error (N)"
set label "wanted" at 30.4, 0 textcolor rgb GREY
set arrow from 30.1, -2 to 30.1, 2 heads size screen 0.008, 90 linecolor rgb GREY
plot 2 linestyle 4, -2 linestyle 4, \
    data("sensor.verdict") using 1:(abs($2) <= 2 ? $2 : NaN) with points linestyle 1, \
    "" using 1:(abs($2) > 2 ? $2 : NaN) with points linestyle 2
