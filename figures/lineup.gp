eval canvas(by_width(370, 720))
eval "set multiplot " . by_width( \
    "layout 2, 4 columnsfirst margins 0.075, 0.99, 0.145, 0.93 spacing 0.025, 0.16", \
    "layout 4, 2 margins 0.16, 0.98, 0.08, 0.96 spacing 0.05, 0.085")
set yrange [-3:3]
set ytics 2
do for [k = 0:3] {
    rows = data(sprintf("plant.lineup_%d", k))
    set format y (NARROW || k == 0 ? "%h" : "")
    set ylabel (NARROW || k == 0 ? "residual" : "")
    set title word("A B C D", k + 1) offset 0, -0.8
    set xlabel (NARROW && k < 3 ? "" : "fitted loss")
    set xrange [2:43]
    set xtics 20
    plot 0 linestyle 4, rows using 1:3 with points linestyle 1 pointsize 0.45
    eval by_width("unset title", "unset ylabel; set format y ''")
    set xlabel (NARROW && k < 3 ? "" : "normal quantile")
    set xrange [-2.6:2.6]
    set xtics 2
    plot x linestyle 4, rows using 2:3 with points linestyle 1 pointsize 0.45
}
unset multiplot
