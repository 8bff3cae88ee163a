eval canvas(280)
eval labels_beside(8)
eval log_x
eval log_y
set xrange [1:5e4]
set ytics 1e-4, 100
set xlabel "steps"
set ylabel "mean excess cost (cm²)"
set label "1/{/:Italic t}^2" at 5.6e4, 6 textcolor rgb GREEN
set label "constant" at 5.6e4, 0.28 textcolor rgb ORANGE
set label "1/{/:Italic t}" at 5.6e4, 3e-4 textcolor rgb BLUE
plot data("jitter.constant") with lines linestyle 2, \
    data("jitter.hasty") with lines linestyle 3, \
    data("jitter.harmonic") with lines linestyle 1
