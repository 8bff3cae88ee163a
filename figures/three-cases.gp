eval canvas(240)
set xrange [-3:3]
set yrange [-2.3:3]
set xtics 2
set ytics 2
set samples 601
set xlabel "slope {/:Italic w}"
set ylabel "cost"
eval panels(3, "margins 0.1, 0.99, 0.24, 0.86 spacing 0.03")
do for [k = 1:3] {
    z = word("-2 0.7 2", k) + 0.0
    best = sgn(z) * (abs(z) > 1 ? abs(z) - 1 : 0)
    cost(w) = w**2 / 2 - z * w + abs(w)
    set title "{/:Italic z} = " . word("−2 0.7 2", k) offset 0, -0.6
    set label 1 at best, cost(best) point linestyle 5 front
    plot x**2 / 2 - z * x linestyle 4, cost(x) linestyle 1
    eval shared_y
}
unset multiplot
