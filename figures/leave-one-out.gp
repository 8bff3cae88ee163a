eval canvas(260)
eval seedling_axes
set yrange [-1:18]
set xtics 2
set ytics 0, 5
eval panels(2, "")
do for [k = 0:2:2] {
    set title (k ? "without the middle row" : "without the first row") offset 0, -0.6
    plot data("seedlings.lines") using 1:4 with lines linestyle 4, \
        data("held-out.line_" . k) with lines linestyle 1, \
        data("held-out.error_" . k) using 1:2:(0):3 with vectors nohead linestyle 2, \
        data("seedlings.points") using 1:($0 == k ? NaN : $2) with points linestyle 5, \
        data("held-out.error_" . k) with points linestyle 5 pointtype 6
}
unset multiplot
