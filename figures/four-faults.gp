eval canvas(by_width(330, 620))
unset tics
set xzeroaxis linetype 1 linecolor rgb GREY linewidth 0.8
set autoscale xfix
set offsets graph 0.04, graph 0.04, 0, 0
eval "set multiplot " . by_width( \
    "layout 2, 4 margins 0.06, 0.99, 0.08, 0.91 spacing 0.025, 0.13", \
    "layout 4, 2 columnsfirst margins 0.09, 0.99, 0.045, 0.955 spacing 0.05, 0.06")
do for [k = 0:7] {
    n = k % 4 + 1
    file = data("faults." . (k < 4 ? "before_" : "after_") . n)
    low = real(word("-6.5 -6.5 -3.5 -6 -6.5 -1.1 -3.5 -6", k + 1))
    set yrange [low:(n == 4 ? 17 : -low)]
    set title word("curve funnel cap outliers 'add a square' 'take logarithms' 'stay below it' \"Huber's loss\"", k + 1) \
        offset 0, -0.7
    set ylabel (by_width(n == 1, k < 4) ? "residual" : "") offset 0, 0
    set xlabel (by_width(k > 3, n == 4) ? "fitted value" : "") offset 0, 0.3
    plot file with points linestyle (k < 4 ? 2 : 1) pointsize 0.22
}
unset multiplot
