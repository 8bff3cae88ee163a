eval canvas(210)
set xrange [0:51]
set ytics 2
set rmargin 7
set xlabel "experiment"
set ylabel "slope (cm/g)"
set errorbars 0
set label "truth" at 51.4, 2
plot 2 linestyle 5 linewidth 1 dashtype (4, 4), \
    data("sampling.holding") with yerrorbars linestyle 1 linewidth 1.4 pointsize 0.35, \
    data("sampling.failing") with yerrorbars linestyle 2 pointsize 0.6
