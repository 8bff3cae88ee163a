eval canvas(260)
eval one_panel
set xrange [2700:4900]
set yrange [-0.35:1.45]
set xtics 500
set ytics 0, 0.5, 1
set xlabel "mass (g)"
set ylabel "probability of a male"
set label "straight line" at 4600, 1.36 right textcolor rgb ORANGE
set label "logistic curve" at by_width(3830, 3780), by_width(0.87, 0.83) right textcolor rgb BLUE
plot 0 linestyle 4, 1 linestyle 4, \
    data("logistic.points") using 1:($3 - 0.04):(0):(0.08) with vectors nohead linecolor rgb GREY, \
    data("logistic.curves") using 1:2 with lines linestyle 2 dashtype (6, 3), \
    "" using 1:3 with lines linestyle 1, \
    data("logistic.bands") with points linestyle 5 pointsize 0.6
