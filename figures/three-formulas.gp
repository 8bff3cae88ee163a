eval canvas(280)
eval one_panel
set xrange [0:4.5]
set yrange [-0.6:2]
set xtics 1
set ytics -0.5, 0.5
set xzeroaxis linetype 1 linecolor rgb GREY linewidth 0.5
set xlabel "slope of the line (cm per g)"
set ylabel "score"
set label "ESS / TSS" at 2.65, 1.75 right textcolor rgb ORANGE
set label "squared correlation" at 4.5, 1.02 right textcolor rgb GREEN
set label "{/:Italic R}^2" at 3.35, 0.3 right textcolor rgb BLUE
plot data("pitfalls.turning") using 1:4 with lines linestyle 3 dashtype (4, 4), \
    "" using 1:3 with lines linestyle 2, "" using 1:2 with lines linestyle 1
