eval canvas(280)
eval log_y
set yrange [1e-4:1e2]
set ytics 1e-4, 100
set xtics 20
set xlabel "steps"
set ylabel "excess cost (cm²)"
eval panels(2, "")
do for [k = 1:2] {
    set title "{/:Italic η} = " . word("0.01 0.09", k) offset 0, -0.6
    set label 1 "{/:Italic λ}_{max}" at (k == 1 ? 9 : 38), (k == 1 ? 4 : 25) textcolor rgb ORANGE
    set label 2 "{/:Italic λ}_{min}" at (k == 1 ? 42 : 38), (k == 1 ? 0.12 : 0.03) textcolor rgb BLUE
    plot data("eigen.components") using 1:(column(2 * k) + column(2 * k + 1)) \
            with lines linecolor rgb "#908a9099" linewidth 7, \
        "" using 1:(column(2 * k)) with lines linestyle 2 linewidth 1.6, \
        "" using 1:(column(2 * k + 1)) with lines linestyle 1 linewidth 1.6
}
unset multiplot
