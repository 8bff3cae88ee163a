eval canvas(190)
eval panels(3, "")
set xrange [-3.5:3.5]
set xtics 2
set samples 281
set xlabel "residual"
set yrange [0:5]
set ytics 2
set ylabel "loss"
plot x * x / 2 linestyle 2 dashtype (6, 3), \
    abs(x) <= 1 ? x * x / 2 : abs(x) - 0.5 linestyle 1
set yrange [-3:3]
set ylabel "derivative {/:Italic ψ}"
plot x linestyle 2 dashtype (6, 3), abs(x) <= 1 ? x : sgn(x) linestyle 1
set yrange [0:1.15]
set ytics 0.5
set ylabel "weight {/:Italic ω}"
plot 1 linestyle 2 dashtype (6, 3), abs(x) <= 1 ? 1 : 1 / abs(x) linestyle 1
unset multiplot
