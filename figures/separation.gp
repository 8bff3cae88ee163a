eval canvas(240)
array A[8]
array B[8]
do for [k = 1:8] {
    stats data("logistic.complete") every ::k::k using 2 nooutput
    A[k] = STATS_max
    stats data("logistic.complete") every ::k::k using 3 nooutput
    B[k] = STATS_max
}
curve(k, x) = 1 / (1 + exp(-A[k] - B[k] * x))
$seedlings << END
1 0
2 0
4 1
6 1
7 1
END
eval panels(2, "")
eval seedling_axes
set samples 300
set xtics 2
set yrange [-0.06:1.06]
set ytics 0.5
set ylabel "probability of flowering"
set label 1 "1" at 5.2, 0.7
set label 2 "3" at 3.95, 0.8
set label 3 "8" at 3, 0.9 right
plot curve(1, x) linestyle 2 linewidth 1, curve(3, x) linestyle 2 linewidth 1.6, \
    curve(8, x) linestyle 2, $seedlings with points linestyle 5

set xrange [0:12]
set xtics 4
set yrange [0:11]
set ytics 5
set xlabel "round"
set ylabel "slope (per g)"
set label 1 "complete" at 8.6, 8.6 right textcolor rgb ORANGE
set label 2 "quasi-complete" at 12, 2.4 right textcolor rgb GREEN
set label 3 "overlap" at 12, 1.25 right textcolor rgb BLUE
plot data("logistic.complete") using 1:3 with linespoints linestyle 2 pointsize 0.4, \
    data("logistic.quasi") using 1:3 with linespoints linestyle 3 pointsize 0.55, \
    data("logistic.overlap") using 1:3 with linespoints linestyle 1 pointsize 0.4
unset multiplot
