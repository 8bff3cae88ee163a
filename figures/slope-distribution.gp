eval canvas(220)
set style fill transparent solid 0.45 noborder
set samples 300
set ylabel "density"
variance = 14.0 / 3
eval panels(2, "")

set xrange [0:4]
set yrange [0:1.05]
set xtics 1
set ytics 0.5
set xlabel "estimated slope (cm/g)"
set arrow 1 from 2, graph 0 to 2, graph 1 nohead linestyle 5 dashtype (4, 4) front
set label 1 "normal" at 2.55, 0.65 textcolor rgb ORANGE
plot data("sampling.slopes") with boxes linestyle 1, \
    exp(-(x - 2)**2 * 13 / variance) / sqrt(pi * variance / 13) linestyle 2 linewidth 1.6

set xrange [0:20]
set yrange [0:0.175]
set xtics 5
set ytics 0.1
set xlabel "estimated error variance (cm²)"
set arrow 1 from variance, graph 0 to variance, graph 1
set label 1 "scaled chi-squared" at 7.3, 0.07
chi_squared_3(v) = sqrt(v / (2 * pi)) * exp(-v / 2)
plot data("sampling.variances") with boxes linestyle 1, \
    chi_squared_3(3 * x / variance) * 3 / variance linestyle 2 linewidth 1.6
unset multiplot
