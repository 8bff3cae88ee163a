eval canvas(by_width(330, 220))
set size ratio -1
set xrange [-5:7]
set yrange [-0.6:4.6]
set xtics 2
set ytics 1
set xlabel "intercept {/:Italic θ}_0 (cm)"
set ylabel "slope {/:Italic θ}_1 (cm/g)"
plot data("normal.contours") using 1:2 with lines linestyle 1 linewidth 1.4, \
    "" using 1:($4 == 30 && $3 >= by_width(4, 16) ? $2 : NaN):(sprintf("%g", $3)) \
        with labels offset 0, 0.28 font by_width(",11", ",13") textcolor rgb BLUE, \
    "+" using (1):(2) with points linestyle 5 pointsize 0.5
