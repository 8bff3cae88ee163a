eval canvas(200)
eval panels(2, "")

set xzeroaxis linestyle 4
set xrange [0:260]
set yrange [-0.5:1]
set xtics 52
set ytics 0.5
set xlabel "lag (weeks)"
set ylabel "autocorrelation"
plot data("three-slopes.memory") with lines linestyle 1

unset xzeroaxis
set xrange [-15:600]
set yrange [0:0.06]
set xtics 0, 200
set ytics 0.02
set xlabel "number of lags"
set ylabel "s.e. (ppm a year)"
set label 1 "the usual rule" at 30, 0.014 textcolor rgb ORANGE
plot data("three-slopes.by_lags") with lines linestyle 1, \
    data("three-slopes.usual") with points linestyle 2
unset multiplot
