eval canvas(310)
eval seedling_axes
set yrange [0:33]
set ytics 0, 10
set xtics 0, 2
eval panels(2, "")
do for [k = 1:2] {
    file = k == 1 ? data("outlier.middle") : data("outlier.edge")
    set title word("'slip in the middle' 'slip at the end'", k) offset 0, -0.6
    plot data("seedlings.points") using 1:4 with lines linestyle 4, \
        file using 1:($3 > $2 ? $2 : NaN):(0):($3 - $2 - 1) with vectors arrowstyle 2, \
        "" using 1:4 with lines linestyle 1, \
        "" using 1:2 with points linestyle 5 pointtype 6, \
        "" using 1:3 with points linestyle 5
}
unset multiplot
