eval canvas(230)
set border 1
unset ytics
set xrange [1.9:2.1]
set yrange [-2:100]
set xtics 1.9, 0.05
set xlabel "slope"
set arrow from 2, graph 0 to 2, graph 1 nohead linestyle 5 linewidth 1 front
eval panels(2, "margins 0.06, 0.94, 0.22, 0.89 spacing 0.1")
do for [kind in "classical hc3"] {
    set title (kind eq "hc3" ? "HC3" : kind) offset 0, -0.6
    plot data("coverage.ladder_" . kind) using 3:1:($4 - $3):(0) with vectors nohead \
            linecolor rgb "#902380c3" linewidth 1, \
        "" using 3:($3 > 2 || $4 < 2 ? $1 : NaN):($4 - $3):(0) with vectors nohead linestyle 2 linewidth 2
}
unset multiplot
