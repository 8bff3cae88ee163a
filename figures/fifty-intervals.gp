eval canvas(230)
set xrange [0:51]
set yrange [-1:5]
set ytics 0, 2
set rmargin 7
set xlabel "experiment"
set ylabel "slope (cm/g)"
set label "truth" at 51.4, 2
plot 2 linestyle 5 linewidth 1 dashtype (4, 4), \
    data("sampling.holding") using 1:3:(0):($4 - $3) with vectors nohead linestyle 1 linewidth 1.4, \
    "" using 1:2 with points linestyle 1 pointsize 0.3, \
    data("sampling.failing") using 1:3:(0):($4 - $3) with vectors nohead linestyle 2, \
    "" using 1:2 with points linestyle 2 pointsize 0.5
