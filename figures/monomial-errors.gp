eval canvas(350)
set margins by_width(11, -1), by_width(15, 8), 3.2, 0.8
eval log_y
set xrange [1:14]
set yrange [1e-17:1e4]
set xtics 2, 2
set ytics 1e-16, 1e4
set xlabel "degree of the polynomial"
set ylabel "largest error in a coefficient"
set label "Cholesky" at 8.2, 1e-3 right textcolor rgb ORANGE
set label "QR" at 11.3, 1e-9 textcolor rgb BLUE
set label "{/:Italic u} cond({/:Italic X})^2" at 13.6, 2e3 textcolor rgb GREY
set label "{/:Italic u} cond({/:Italic X})" at 14.35, 2e-6 textcolor rgb GREY
plot data("monomials.curves") using 1:4 with lines linestyle 4, \
    "" using 1:5 with lines linestyle 4, \
    "" using 1:2 with linespoints linestyle 2, \
    "" using 1:3 with linespoints linestyle 1
