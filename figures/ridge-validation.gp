eval canvas(280)
eval one_panel
eval log_x
set xrange [0.01:1e4]
set ytics 10
set xlabel "penalty {/:Italic λ}"
set ylabel "RMSE (points)"
FILE = data("ridge-validation.curves")
set label "training" at 0.013, 44.5 textcolor rgb GREY
set label "leave-one-out" at 0.03, 57.5 textcolor rgb BLUE
set label "other patients" at 0.25, 68 textcolor rgb ORANGE
plot FILE using 1:2 with lines linestyle 4 linewidth 2, \
    "" using 1:3 with lines linestyle 1, \
    "" using 1:4 with lines linestyle 2 dashtype (8, 3), \
    data("ridge-validation.best") with points linestyle 5
