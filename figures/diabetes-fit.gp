eval canvas(340)
set size ratio -1
set xrange [0:360]
set yrange [0:360]
set xtics 100
set ytics 100
set xlabel "predicted (points)"
set ylabel "actual (points)"
eval panels(2, "")
set title "training rows" offset 0, -0.6
plot x linestyle 4, data("diabetes.training") with points linestyle 1 pointsize 0.35
set title "test rows"
plot x linestyle 4, data("diabetes.test") with points linestyle 2 pointsize 0.35
unset multiplot
