eval canvas(380)
set xrange [2:20]
set yrange [2:14]
set xtics 5, 5
set ytics 4, 4
set multiplot layout 2, 2 margins by_width(0.12, 0.16), by_width(0.94, 0.96), 0.15, 0.98 spacing 0.08, 0.09
do for [k = 1:4] {
    set xlabel (k > 2 ? "{/:Italic x}" : "")
    set ylabel (k % 2 ? "{/:Italic y}" : "")
    plot data("quartet.line") with lines linestyle 1, \
        data("quartet.points") using 2:($1 == k ? $3 : NaN) with points linestyle 5 pointsize 0.6
}
unset multiplot
