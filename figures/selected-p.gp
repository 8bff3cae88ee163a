eval canvas(220)
eval panels(2, "")
set xrange [0:1]
set yrange [0:9]
set xtics 0.25
set ytics 2
set xlabel "p-value"
set ylabel "density"
set boxwidth 0.05
set label 1 "the same rows" at 0.95, 8 right textcolor rgb ORANGE
plot data("after-selection.p_0") with boxes linestyle 2 linewidth 1, 1 linestyle 4
set label 1 "a split sample" textcolor rgb BLUE
plot data("after-selection.p_2") with boxes linestyle 1 linewidth 1, 1 linestyle 4
unset multiplot
