eval canvas(by_width(300, 240))
set size ratio -1
set xrange [-3:5]
set yrange [-1.6:2.6]
set xtics 1
set ytics 1
set xzeroaxis linetype 1 linecolor rgb GREY linewidth 0.6
set yzeroaxis linetype 1 linecolor rgb GREY linewidth 0.6
set xlabel "{/:Italic w}_1 (cm/g)"
set ylabel "{/:Italic w}_2 (cm/g)"
set arrow from 0, 0 to 1, 1 arrowstyle 2
set label "minimum norm" at 1, 1 offset 0.8, 0.5 point linestyle 5 front
set label "least-squares\nsolutions" at 3.3, -0.5 textcolor rgb BLUE
plot sample [t = 0:2 * pi] "+" using (sqrt(2) * cos(t)):(sqrt(2) * sin(t)) \
        with lines linestyle 2 linewidth 1.4 dashtype (5, 4), \
    [t = -3:5] "+" using (t):(2 - t) with lines linestyle 1
