eval canvas(230)
eval panels(2, "")
bell(x, mean, variance) = exp(-(x - mean)**2 / (2 * variance)) / sqrt(2 * pi * variance)
set samples 300
set xrange [-2.5:5]
set xtics 2
set yrange [0:1]
set ytics 0.5
set xlabel "slope (cm/g)"
set ylabel "density"
set label 1 "prior" at -0.8, 0.4 right textcolor rgb GREY
set label 2 "posterior" at 1.2, 0.85 right textcolor rgb BLUE
set label 3 "likelihood" at 2.5, 0.65 textcolor rgb ORANGE
plot bell(x, 0, 1) linestyle 4 linewidth 2, \
    bell(x, 2, 6.5 / 26) linestyle 2 dashtype (8, 3), bell(x, 1.6, 0.2) linestyle 1

unset label
set xrange [0:8]
set yrange [0:102]
set ytics 25
set xlabel "true slope (cm/g)"
set ylabel "coverage (%)"
plot 95 linestyle 4, data("credible.fixed") with linespoints linestyle 1
unset multiplot
