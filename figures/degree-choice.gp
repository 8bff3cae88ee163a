eval canvas(270)
eval labels_beside(8)
set logscale y
set xrange [1:10]
set yrange [0.5:6]
set ytics (0.5, 1, 2, 4)
set xtics 1
set xlabel "degree"
set ylabel "RMSE (cm)"
set label "leave-one-out" at 9.7, 4.3 right textcolor rgb GREEN
set label "test rows" at 10.15, 2.4 textcolor rgb ORANGE
set label "training rows" at 4, 0.7 textcolor rgb BLUE
plot data("degree-choice.errors") using 1:2 with linespoints linestyle 1, \
    "" using 1:3 with linespoints linestyle 2, \
    "" using 1:4 with linespoints linestyle 3
