eval canvas(230)
eval seedling_axes
set yrange [-2:21]
set xtics 0, 4
set ytics 0, 10
eval panels(3, "margins 0.1, 0.98, 0.24, 0.97 spacing 0.04")
do for [k = 0:2] {
    plot 1 + 2 * x linestyle 4, \
        data("pitfalls.ranges") using 2:($1 == k ? $3 : NaN) with points linestyle 1 pointsize 0.35, \
        data("pitfalls.range_scores") using (0.5):($1 == k ? 18.5 : NaN):(sprintf("{/:Italic R}^2 = %.2f", $2)) \
            with labels left
    eval shared_y
}
unset multiplot
