eval canvas(270)
eval one_panel
stats data("relatives.series") using 2 nooutput
set xrange [0:120]
set yrange [STATS_min - 11:STATS_max + 4]
set ytics 10
set xlabel "day"
set ylabel "level"
set arrow from 99.5, graph 0 to 99.5, graph 1 arrowstyle 4
set key left bottom reverse Left samplen 2
plot data("relatives.series") using 1:2 with points linestyle 5 pointsize 0.3 notitle, \
    "" using 1:3 with lines linestyle 1 title "fitted to all the days", \
    "" using 1:4 with lines linestyle 2 dashtype (4, 3) title "fitted to the first hundred"
