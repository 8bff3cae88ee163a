eval canvas(290)
eval one_panel
eval log_y
set xrange [0:200]
set yrange [1e-12:1e3]
set ytics 1e-12, 1e3
set xtics 50
set xlabel "steps"
set ylabel "relative excess cost"
set label "plain descent" at by_width(150, 135), 3e-2 textcolor rgb ORANGE
set label "momentum" at by_width(150, 135), 3e-7 textcolor rgb BLUE
set label "conjugate gradients" at 14, 1e-9 textcolor rgb GREEN
plot data("momentum.plain") with lines linestyle 2, \
    data("momentum.momentum") with lines linestyle 1, \
    data("momentum.conjugate") with linespoints linestyle 3 pointsize 0.5
