eval canvas(240)
eval panels(2, "")
set xlabel "fertiliser (g)"
set ylabel "growth (cm)"
do for [kind in "target dose"] {
    set title (kind eq "dose" ? "a wrong dose" : "a wrong growth") offset 0, -0.6
    set xrange [0:(kind eq "dose" ? 85 : 8.5)]
    set xtics 0, (kind eq "dose" ? 20 : 2)
    set yrange [(kind eq "dose" ? 0 : -10):(kind eq "dose" ? 22 : 185)]
    set ytics 0, (kind eq "dose" ? 5 : 50)
    plot data("huber." . kind) using 1:4 with lines linestyle 1, \
        "" using 1:3 with lines linestyle 2 dashtype (6, 3), \
        "" every ::0::18 using 1:2 with points linestyle 5 pointsize 0.4, \
        "" every ::19 using 1:2 with points linestyle 5 pointtype 5
}
unset multiplot
