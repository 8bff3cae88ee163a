eval canvas(230)
eval panels(2, "")
set xrange [0.5:10.5]
set xtics 1, 3
set yrange [-0.05:1.2]
set ytics 0.5
set xlabel "component {/:Italic k}"
set ylabel "shrinkage factor"
set label 1 "PCR" at 6.5, 1.12 textcolor rgb BLUE
set label 2 "ridge" at 4.5, 0.74 textcolor rgb GREEN
plot data("pcr.factors") using 1:2 with linespoints linestyle 1, \
    "" using 1:3 with linespoints linestyle 3

set xrange [-0.3:10.3]
set xtics 0, 2
set yrange [50:80]
set ytics 10
set xlabel "components kept, {/:Italic K}"
set ylabel "RMSE (points)"
set label 1 "leave-one-out" at 0.2, 53 textcolor rgb BLUE
set label 2 "other patients" at 4, 74 textcolor rgb ORANGE
plot data("pcr.curves") using 1:2 with lines linestyle 1, \
    "" using 1:3 with lines linestyle 2 dashtype (8, 3), \
    data("pcr.least") with points linestyle 5
unset multiplot
