eval canvas(310)
eval labels_beside(9)
eval log_y
set yrange [1e-3:1e5]
set ytics 1e-2, 100
set xtics 20
set xlabel "steps"
set ylabel "excess cost (cm²)"
set label "{/:Italic η} = 0.093" at 81, 4e4 textcolor rgb ORANGE
set label "0.09" at 81, 1.2 textcolor rgb GREEN
set label "0.01" at 81, 0.04
set label "0.05" at 81, 0.006 textcolor rgb BLUE
plot data("descent.rate_0") with lines linestyle 5 dashtype (5, 3), \
    data("descent.rate_1") with lines linestyle 1, \
    data("descent.rate_2") with lines linestyle 3, \
    data("descent.rate_3") with lines linestyle 2
