eval canvas(250)
eval one_panel
set xrange [0.5:10.5]
set yrange [2600:4300]
set xtics 1
set ytics 500
set xlabel "terms"
set ylabel "held-out MSE (points²)"
curve = data("subsets.curve")
stats [*:*][*:*] curve using ($4 == 1 ? $2 + $3 : NaN) nooutput
plot STATS_max linestyle 4, curve using 1:2:3 with yerrorlines linestyle 1 linewidth 1.4, \
    curve using 1:($4 > 0 ? $2 : NaN) with points linestyle 2 pointsize 0.9, \
    curve using 1:($2 + $3 + by_width(130, 200)):($4 == 1 ? "least" : $4 == 2 ? "simplest" : "") \
        with labels textcolor rgb ORANGE
