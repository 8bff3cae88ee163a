eval canvas(300)
set margins by_width(13, -1), by_width(10, 2), 3.2, 0.8
eval log_y
set yrange [1e-17:3]
set ytics 1e-16, 1e4
set xrange [0:10]
set xtics 1
set xlabel "sweeps"
set ylabel "√{/:Italic W}, relative to its start"
set label "5 columns" at 3.3, 1e-11 right textcolor rgb BLUE
set label "20" at 5.2, 1e-11 right textcolor rgb ORANGE
set label "80" at 8.6, 1e-11 textcolor rgb GREEN
plot data("jacobi.columns_5") with linespoints linestyle 1, \
    data("jacobi.columns_20") with linespoints linestyle 2, \
    data("jacobi.columns_80") with linespoints linestyle 3
