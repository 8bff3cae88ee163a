eval canvas(225)
set yrange [0:5.3]
set ytics 1
set xlabel "people per household"
set ylabel "price ($100,000)" noenhanced
eval panels(2, "margins 0.09, 0.98, 0.24, 0.97 spacing 0.06")
set xrange [-30:1300]
set xtics 0, 400
plot data("features.tails") with points linestyle 6, "" using 1:3 smooth unique linestyle 2
eval shared_ylabel
set logscale x
set xrange [0.7:1500]
set xtics 1, 10
plot data("features.tails") with points linestyle 6, "" using 1:4 smooth unique linestyle 1
unset multiplot
