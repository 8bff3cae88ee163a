eval canvas(290)
eval one_panel
eval log_x
eval log_y
set xtics 1e-14, 100
set ytics 1e-16, 1e4
set xlabel "increment {/:Italic h}"
set ylabel "relative error"
set label "one-sided" at 1e-4, 1e-2 right textcolor rgb ORANGE
set label "central" at 1e-3, 1e-10 textcolor rgb BLUE
plot data("descent.differences") using 1:2 with linespoints linestyle 2 pointsize 0.4, \
    "" using 1:3 with linespoints linestyle 1 pointsize 0.4
