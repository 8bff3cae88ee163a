eval canvas(by_width(250, 270))
set size ratio -1
set xrange [3.5:11.5]
set yrange [-2.5:4.5]
set xtics 2
set ytics 2
set xlabel "intercept (cm)"
set ylabel "slope (cm/g)"
eval panels(3, "margins 0.1, 0.99, 0.23, 0.87 spacing 0.02")
do for [k = 0:2] {
    set title word("'all 200 rows' '20 rows' 'one row'", k + 1) offset 0, -0.6
    path = k == 0 ? data("jitter.path_0") : k == 1 ? data("jitter.path_1") : data("jitter.path_2")
    plot data("jitter.bowl") with lines linecolor rgb GREY, \
        path with linespoints linestyle 1 + k linewidth word("2 1.6 0.5", k + 1) + 0 \
            pointtype 7 pointsize word("0.4 0.22 0.01", k + 1) + 0
    eval shared_y
}
unset multiplot
