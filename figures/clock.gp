eval canvas(290)
set margins by_width(12, -1), by_width(10, 2), 3.4, 0.8
eval log_x
set xtics 1, 100
set xlabel "offset added to {/:Italic x}"
set ylabel "correct digits of {/:Italic S_{xx}}"
set yrange [-0.5:16.5]
set ytics 0, 4
set label "deviations" at 3e7, 10.5 textcolor rgb BLUE
set label "raw sums" at 5e3, 5.5 right textcolor rgb ORANGE
plot data("clock.digits") using 1:2 with linespoints linestyle 2, \
    "" using 1:3 with linespoints linestyle 1
