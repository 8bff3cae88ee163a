eval canvas(260)
eval one_panel
eval log_x
set xrange [0.003:1]
set yrange [0:4]
set ytics 1
set xlabel "penalty {/:Italic α}"
set ylabel "held-out MSE"
stats [*:*][*:*] data("lasso-validation.three") using 1 nooutput
set object rectangle from STATS_min, graph 0 to STATS_max, graph 1 behind \
    fillcolor rgb ORANGE fillstyle transparent solid 0.18 noborder
set label "just the\ntrue three" at sqrt(STATS_min * STATS_max), 0.75 center textcolor rgb ORANGE
plot data("lasso-validation.curve") with lines linestyle 1, \
    data("lasso-validation.best") with points linestyle 5
