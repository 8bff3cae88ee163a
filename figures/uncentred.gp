eval canvas(250)
eval panels(2, "")
eval seedling_axes
set ylabel "height (cm)"
set yrange [0:50]
set xtics 2
set ytics 10
plot data("seedlings.lines") using 1:($4 + 20) with lines linestyle 4, \
    data("pitfalls.origin_line") with lines linestyle 2, \
    data("seedlings.points") using 1:($2 + 20) with points linestyle 5
set xrange [0:30]
set yrange [-4:1.3]
set xtics 10
set ytics 1
set xzeroaxis linetype 1 linecolor rgb GREY linewidth 0.5
set xlabel "added to every target (cm)"
set ylabel "score"
set label "uncentred" at 29.5, 0.4 right textcolor rgb ORANGE
set label "{/:Italic R}^2" at 13.5, -2.3 right textcolor rgb BLUE
plot data("pitfalls.origin") using 1:2 with lines linestyle 1, \
    "" using 1:3 with lines linestyle 2
unset multiplot
