eval canvas(280)
eval labels_beside(9)
set xrange [0:25]
set yrange [-0.9:1]
set ytics -0.5, 0.5
set xzeroaxis linetype 1 linecolor rgb GREY linewidth 0.5
set xlabel "columns of noise"
set ylabel "average {/:Italic R}^2"
set label "training" at 25.4, 0.84 textcolor rgb BLUE
set label "adjusted" at 25.4, 0.48 textcolor rgb GREEN
set label "new rows" at 25.4, -0.75 textcolor rgb ORANGE
plot data("inflation.curves") using 1:2 with lines linestyle 1, \
    "" using 1:3 with lines linestyle 3 dashtype (4, 4), "" using 1:4 with lines linestyle 2
