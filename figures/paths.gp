eval canvas(290)
set size ratio -1
set xtics 2
set ytics 2
eval panels(2, "margins 0.09, 0.99, 0.2, 0.89 spacing 0.1")
set title "as measured" offset 0, -0.6
set xlabel "intercept (cm)"
set ylabel "slope (cm/g)"
plot [-3.6:4.4][-1:5] data("eigen.bowl_0") with lines linecolor rgb GREY, \
    data("eigen.path_0") every ::0::1 with lines linestyle 2, \
    "" every 10::1 with points linestyle 2 pointtype 7 pointsize 0.35, \
    "" every ::0::0 with points linestyle 2 pointtype 7
set title "standardised"
set ylabel "slope (cm per s.d.)"
plot [4.4:12.4][1.56:7.56] data("eigen.bowl_5") with lines linecolor rgb GREY, \
    data("eigen.path_5") every ::0::1 with linespoints linestyle 1
unset multiplot
