eval canvas(290)
eval one_panel
eval log_x
set xrange [1e-4:1e6]
set yrange [52:80]
set xtics 1e-4, 100
set ytics 55, 5
set xlabel "penalty {/:Italic λ}"
set ylabel "held-out RMSE (points)"
set label "degree 1" at 2e-4, 53.6 textcolor rgb BLUE
set label "degree 2" at 2e-4, 59.6 textcolor rgb GREEN
set label "degree 3" at 0.02, 70 textcolor rgb ORANGE
plot data("choosing.curve_3") with lines linestyle 2, \
    data("choosing.curve_2") with lines linestyle 3 dashtype (4, 4), \
    data("choosing.curve_1") with lines linestyle 1
