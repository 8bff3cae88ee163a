eval canvas(290)
eval one_panel
set logscale x
set xrange [0.005:1.15]
set yrange [-9:9]
set xtics (0.01, 0.03, 0.1, 0.3, 1)
set ytics 4
set samples 600
set xlabel "leverage"
set ylabel "standardised residual"
cook(h) = h < 1 ? sqrt(11 * (1 - h) / h) : NaN
plot cook(x) linestyle 4, -cook(x) linestyle 4, \
    data("diagnostics.patients") with points linestyle 6, \
    data("diagnostics.mistakes") with points linestyle 2 pointtype 7, \
    "" using 1:2:("wrong" . by_width(" ", "\n") . word("target feature", int($0) + 1)) with labels right \
        offset -0.8, by_width(0, 0.6) textcolor rgb ORANGE
