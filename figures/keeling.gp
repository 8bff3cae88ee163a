eval canvas(230)
eval panels(2, "margins 0.1, 0.96, 0.24, 0.97 spacing 0.09")
set xlabel "year"
set ylabel "carbon dioxide (ppm)"
set xrange [1957:2003]
set yrange [310:377]
set xtics 1960, 20
set ytics 20
plot data("co2.weeks") with lines linecolor rgb GREY linewidth 1, "" using 1:3 with lines linestyle 2 linewidth 1.6
eval shared_ylabel
set xrange [1999:2002]
set yrange [363:377]
set xtics 1
set ytics 5
set label "trend" at 2000.9, 364.3 textcolor rgb ORANGE
set label "trend and seasons" at 1999.1, 375 textcolor rgb BLUE
plot data("co2.weeks") with points linestyle 6 pointsize 0.45, "" using 1:3 with lines linestyle 2 linewidth 1.6, \
    "" using 1:4 with lines linestyle 1 linewidth 1.8
unset multiplot
