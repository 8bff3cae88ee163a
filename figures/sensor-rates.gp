eval canvas(270)
eval one_panel
set logscale y
set xrange [0:60]
set yrange [0.06:5]
set ytics (0.1, 0.3, 1, 3)
set xlabel "steps"
set ylabel "training RMSE (V)"
set label "{/:Italic η} = 2.1" at 8.5, 3.4 textcolor rgb ORANGE
set label "{/:Italic η} = 0.1" at 11, 0.62 textcolor rgb GREEN
set label "{/:Italic η} = 1" at 2.2, 0.11 textcolor rgb BLUE
set label "raw" at 8, 0.235
plot data("sensor.rate_wild") with lines linestyle 2, \
    data("sensor.rate_slow") with lines linestyle 3, \
    data("sensor.rate_good") with lines linestyle 1, \
    data("sensor.rate_raw") with lines linestyle 5 dashtype (4, 4)
