eval canvas(250)
eval panels(2, "margins 0.08, 0.98, 0.2, 0.9 spacing 0.08")
set xrange [-1:20]
set yrange [-2:13]
set xtics 5
set ytics 5
set xlabel "feature"
set ylabel "target"
do for [k in "1 4"] {
    set title (k eq "1" ? "One stray row" : "Four stray rows") offset 0, -0.7
    rows = data("masking.rows_" . k)
    plot x linestyle 4, rows using 1:3 with lines linestyle 1, \
        rows every ::0::19 with points linestyle 5 pointsize 0.5, \
        rows every ::20 with points linestyle 2
    eval shared_ylabel
}
unset multiplot
