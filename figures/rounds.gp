eval canvas(280)
eval one_panel
eval log_y
set xlabel "rounds of refinement"
set ylabel "relative error"
set yrange [2e-17:1]
set ytics 1e-16, 1e4
set label "QR, in doubles" at 6, 3e-1 right textcolor rgb ORANGE
set label "Cholesky, double-double" at 2.7, 1e-9 textcolor rgb GREEN
set label by_width("QR,\ndouble-double", "QR,\ndouble-\ndouble") at 0.1, by_width(2e-14, 3e-12) textcolor rgb BLUE
plot data("refinement.doubles") with linespoints linestyle 2, \
    data("refinement.cholesky") with linespoints linestyle 3, \
    data("refinement.qr") with linespoints linestyle 1
