eval canvas(260)
set xlabel "the constant {/:Italic c} (cm)"
set xrange [0:16]
set xtics 0, 4
eval panels(2, "")
do for [k = 1:2] {
    stats [*:*][*:*] data("seedlings.constants") using 1:(column(k + 1)) nooutput
    set ylabel word("'sum of squares (cm²)' 'sum of absolute values (cm)'", k)
    set yrange [0:word("600 50", k) + 0]
    set ytics 0, word("200 10", k) + 0
    set arrow 1 from STATS_pos_min_y, 0 to STATS_pos_min_y, STATS_min_y arrowstyle 4
    set label 1 sprintf("%s, %g", word("mean median", k), STATS_pos_min_y) \
        at STATS_pos_min_y, STATS_min_y center offset 0, 1.6 point linestyle 5 front
    plot data("seedlings.constants") using 1:(column(k + 1)) with lines linestyle k
}
unset multiplot
