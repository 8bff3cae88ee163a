eval canvas(240)
eval panels(2, "")

set xrange [0:1]
set yrange [0:8]
set xtics 0.25
set ytics 2
set xlabel "p-value"
set ylabel "density"
set style fill empty
set label 1 "true slope 1" at 0.13, 4.5 textcolor rgb ORANGE
set label 2 "true slope 0" at 0.55, 1.8 textcolor rgb BLUE
plot data("significance.null") with boxes linestyle 1 fill transparent solid 0.45 noborder, \
    data("significance.alternative") with histeps linestyle 2 linewidth 1.6

set xrange [0:2.5]
set yrange [0:1.03]
set xtics 0.5
set ytics 0.25
set xlabel "true slope (cm/g)"
set ylabel "power"
set label 1 "5" at 1.42, 0.52 textcolor rgb ORANGE
set label 2 "10" at 0.98, 0.72 textcolor rgb GREEN
set label 3 "20" at 0.62, 0.88 right textcolor rgb BLUE
set label 4 "0.05" at 2.5, 0.12 right
plot 0.05 linestyle 4, \
    data("significance.curve_5") with linespoints linestyle 2 pointsize 0.4, \
    data("significance.curve_10") with linespoints linestyle 3 pointsize 0.55, \
    data("significance.curve_20") with linespoints linestyle 1 pointsize 0.4
unset multiplot
