eval canvas(270)
eval seedling_axes
set yrange [-9:27]
set xtics 2
set ytics 0, 10
set style fill transparent solid 0.15 noborder
set multiplot layout 1, 2
do for [size in "five hundred"] {
    set title (size eq "five" ? "five seedlings" : "a hundred") offset 0, -0.6
    plot data("doubts.band_" . size) using 1:($2 - $4):($2 + $4) with filledcurves linestyle 1, \
        "" using 1:($2 - $3):($2 + $3) with filledcurves linestyle 1 fillstyle transparent solid 0.35, \
        "" using 1:2 with lines linestyle 1 linewidth 1.2, \
        data("doubts." . size) with points linestyle 5 pointsize (size eq "five" ? 0.6 : 0.25)
}
unset multiplot
