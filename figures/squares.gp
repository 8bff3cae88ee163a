eval canvas(370)
eval seedling_axes
set xrange [-3:10]
set yrange [-1:17]
set xtics 0, 2
set ytics 0, 5
set size ratio -1
eval panels(2, "")
do for [k = 1:2] {
    set title word("'line A' 'line C'", k) offset 0, -0.6
    # Each square stands on the side of its residual that is away from the line.
    plot data("seedlings.points") \
        using 1:2:1:($1 - ($2 - column(k + 2))):2:(column(k + 2)) \
        with boxxyerror linestyle 3 - k linewidth 1, \
        data("seedlings.lines") using 1:(column(2 * k)) with lines linestyle 3 - k, \
        data("seedlings.points") using 1:2 with points linestyle 5 pointsize 0.6
}
unset multiplot
