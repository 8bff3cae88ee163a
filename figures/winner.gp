eval canvas(250)
eval labels_beside(5)
set logscale x
set xrange [1:300]
set yrange [0.8:1.25]
set xtics (1, 3, 10, 30, 100, 300)
set ytics 0.1
set xlabel "models tried"
set ylabel "the winner's MSE"
set label "on test rows" at 290, 1.19 right textcolor rgb ORANGE
set label "on the validation rows" at 40, 0.87 right textcolor rgb BLUE
set label "noise" at 320, 1 textcolor rgb GREY
plot 1 linestyle 4, data("winner.curves") using 1:2 with lines linestyle 1, \
    "" using 1:3 with lines linestyle 2
