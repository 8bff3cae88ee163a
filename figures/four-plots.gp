eval canvas(490)
eval NARROW ? stacked(4, 980) : \
    "set multiplot layout 2, 2 margins 0.115, 0.98, 0.11, 0.94 spacing 0.12, 0.2"
set title "Residuals" offset 0, -0.7
set xlabel "fitted progression (points)"
set ylabel "residual (points)" offset 1.4, 0
set xrange [20:300]
set yrange [-170:170]
set xtics 100
set ytics 100
plot 0 linestyle 4, data("diagnostics.plots") using 1:2 with points linestyle 6, \
    data("diagnostics.trend") using 1:2 with lines linestyle 2
set title "Normal quantiles"
set xlabel "normal quantile"
set ylabel "standardised residual" offset 0.6, 0
set xrange [-3.4:3.4]
set yrange [-3.4:3.4]
set xtics 2
set ytics 2
plot x linestyle 4, data("diagnostics.plots") using 4:3 with points linestyle 6
set title "Spread"
set xlabel "fitted progression (points)"
set ylabel "√|standardised residual|" offset 0.4, 0
set xrange [20:300]
set yrange [0:1.8]
set xtics 100
set ytics 0.5
plot 0.822 linestyle 4, data("diagnostics.plots") using 1:(sqrt(abs($3))) with points linestyle 6, \
    data("diagnostics.trend") using 1:3 with lines linestyle 2
set title "Leverage"
set xlabel "leverage"
set ylabel "standardised residual" offset 0.6, 0
set xrange [0:0.25]
set yrange [-10:10]
set xtics 0.1
set ytics 5
set label "{/:Italic D} = 1" at 0.2, 4.6 textcolor rgb GREY
cook(h) = h > 0 ? sqrt(11 * (1 - h) / h) : NaN
plot cook(x) linestyle 4, -cook(x) linestyle 4, \
    data("diagnostics.plots") using 5:3 with points linestyle 6
unset multiplot
