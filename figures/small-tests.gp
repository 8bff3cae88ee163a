eval canvas(230)
eval one_panel
set xrange [-2:1]
set yrange [0:*]
set xtics 0.5
set ytics 0.5
set boxwidth 0.09
set style fill transparent solid 0.6 noborder
set xlabel "{/:Italic R}^2 on ten test patients"
set ylabel "density"
set label "worse than their mean" at by_width(-0.9, -1.05), by_width(0.4, 0.5) center textcolor rgb ORANGE
plot data("pitfalls.small") using 1:($1 > 0 ? $2 : NaN) with boxes linestyle 1, \
    "" using 1:($1 < 0 ? $2 : NaN) with boxes linestyle 2
