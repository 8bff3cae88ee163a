eval canvas(300)
eval labels_beside(8)
eval log_x
eval log_y
set xrange [1:5e4]
set xlabel "steps"
set ylabel "mean excess cost (cm²)"
set label "{/:Italic η} = 0.03" at 5.6e4, 0.28 textcolor rgb ORANGE
set label "0.003" at 5.6e4, 0.028 textcolor rgb GREEN
set label "0.0003" at 5.6e4, 0.0028 textcolor rgb BLUE
plot data("jitter.floor_0") using 1:3 with lines linestyle 4, "" with lines linestyle 2, \
    data("jitter.floor_1") using 1:3 with lines linestyle 4, "" with lines linestyle 3, \
    data("jitter.floor_2") using 1:3 with lines linestyle 4, "" with lines linestyle 1
