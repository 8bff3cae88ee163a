eval canvas(220)
set xrange [-4:4]
set yrange [0:0.95]
set xtics -4, 2
set ytics 0.4
set boxwidth 0.25
set style fill transparent solid 0.45 noborder
set xlabel "standard deviations"
set ylabel "density"
eval panels(3, "margins 0.1, 0.98, 0.25, 0.87 spacing 0.05")
do for [k = 1:3] {
    set title word("'one draw' 'mean of 5' 'mean of 50'", k) offset 0, -0.6
    plot data("chance.means_" . word("1 5 50", k)) with boxes linestyle 1, \
        exp(-x * x / 2) / sqrt(2 * pi) linestyle 2 linewidth 1.6
    eval shared_y
}
unset multiplot
