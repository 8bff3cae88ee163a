eval canvas(200)
eval one_panel
set xrange [0.3:0.65]
set yrange [0:29]
set xtics 0.1
set ytics 10
set xlabel "slope (francs of food for each franc of income)"
set ylabel "density"
set style fill empty
set label 1 "classical theory" at 0.472, 24 right
set label 2 "with the richest" at 0.385, 9 center textcolor rgb BLUE
set label 3 "without" at 0.585, 8 textcolor rgb ORANGE
plot data("three-slopes.draws") using 1:3 with boxes linestyle 1 fill transparent solid 0.45 noborder, \
    "" using 1:2 with histeps linestyle 2 linewidth 1.8, \
    data("three-slopes.bell") with lines linestyle 5 linewidth 1.2
