eval canvas(230)
set xlabel "income (francs)"
set ylabel "food (francs)"
eval panels(2, "margins 0.11, 0.98, 0.24, 0.97 spacing 0.1")
set xrange [0:5200]
set yrange [0:2700]
set xtics 0, 2000
set ytics 0, 1000
do for [k = 1:2] {
    plot data("engel.points") with points linestyle 6 pointsize 0.45, \
        data("engel.fits") using 1:3 with lines linestyle 2 dashtype (5, 3) linewidth 1.6, \
        "" using 1:2 with lines linestyle 1
    eval shared_ylabel
    set xrange [330:5500]
    set yrange [200:2700]
    set logscale xy
    set xtics (500, 1000, 2000, 4000)
    set ytics (250, 500, 1000, 2000)
}
unset multiplot
