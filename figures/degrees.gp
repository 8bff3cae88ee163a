eval canvas(225)
eval seedling_axes
set xrange [0:10]
set yrange [0:22]
set xtics 0, 4
set ytics 0, 5
eval panels(3, "margins 0.1, 0.99, 0.24, 0.88 spacing 0.03")
do for [k = 1:3] {
    set title "degree " . word("1 4 15", k) offset 0, -0.6
    curve = k == 1 ? data("features.curve_1") : k == 2 ? data("features.curve_4") : \
        data("features.curve_15")
    plot curve using 1:3 with lines linestyle 4, \
        "" using 1:2 with lines linestyle 1 linewidth 1.8, \
        data("features.sample") with points linestyle 5 pointsize 0.4
    eval shared_y
}
unset multiplot
