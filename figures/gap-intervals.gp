eval canvas(200)
set margins by_width(14, -1), by_width(8, 1), 3.2, 0.5
set xrange [-3:25]
set yrange [2.6:-0.7]
set xlabel "males heavier by (%)"
set ytics ("Adelie" 0, "Chinstrap" 1, "Gentoo" 2)
set arrow from 0, graph 0 to 0, graph 1 arrowstyle 4
set label "all birds" at 20, 0.25 center textcolor rgb BLUE
set label "equal frame" at 12.8, -0.25 center textcolor rgb ORANGE
plot data("dimorphism.gap") using 2:($1 - 0.12):3:4 with xerrorbars linestyle 1, \
    data("dimorphism.adjusted") using 2:($1 + 0.12):3:4 with xerrorbars linestyle 2
