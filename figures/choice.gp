eval canvas(240)
set xrange [-0.08:1.08]
set yrange [0:200]
set xtics 0.5
set ytics 100
set boxwidth 0.085
set style fill transparent solid 0.6 noborder
set xlabel "the first thermometer's share"
set ylabel "repetitions"
eval panels(2, "")
do for [k = 1:2] {
    set title word("lasso 'elastic net'", k) offset 0, -0.6
    plot data("choice.shares") using 1:(column(k + 1)) with boxes linestyle k
}
unset multiplot
