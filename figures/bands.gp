eval canvas(250)
eval seedling_axes
set yrange [-9:27]
set xtics 2
set ytics 0, 10
set style fill transparent solid 0.3 noborder
eval panels(2, "")
do for [count in "five hundred"] {
    set title (count eq "five" ? "five seedlings" : "a hundred") offset 0, -0.6
    plot data("sampling.band_" . count) using 1:($2 - $3):($2 + $3) with filledcurves linestyle 1, \
        "" using 1:2 with lines linestyle 1 linewidth 1.2, \
        for [side in "-1 1"] "" using 1:($2 + side * $4) with lines linestyle 2 linewidth 1.6 dashtype (4, 4), \
        data("sampling." . count) with points linestyle 5 pointsize (count eq "five" ? 0.6 : 0.25)
}
unset multiplot
