eval canvas(290)
eval one_panel
eval log_x
set xlabel "condition number of the standardised features"
set ylabel "correct digits"
set xrange [1e2:4e10]
set xtics 1e2, 1e2
set yrange [-0.5:18]
set ytics 0, 4, 16
set label "refined" at 2e10, 17.2 right textcolor rgb BLUE
set label "QR, exact fit" at 2e10, 11 right textcolor rgb GREEN
set label "QR, poor fit" at 3e3, 4.5 textcolor rgb ORANGE
plot data("refinement.close") with points linestyle 3, \
    data("refinement.poor") with points linestyle 2, \
    "" using 1:3 with points linestyle 1, \
    data("refinement.close") using 1:3 with points linestyle 1
