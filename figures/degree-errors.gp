eval canvas(230)
eval labels_beside(5)
set logscale y
set xrange [1:15]
set yrange [0.3:100]
set ytics (0.3, 1, 3, 10, 30, 100)
set xtics 1, 2
set xlabel "degree"
set ylabel "RMSE (cm)"
set label "test rows" at 12.5, 12 right textcolor rgb ORANGE
set label "training rows" at 4, by_width(0.56, 0.48) textcolor rgb BLUE
set label "noise" at 15.2, 1 textcolor rgb GREY
plot 1 linestyle 4, data("features.errors") using 1:2 with linespoints linestyle 1, \
    "" using 1:3 with linespoints linestyle 2
