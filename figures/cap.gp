eval canvas(by_width(290, 480))
set xrange [-2.6:6.5]
set xtics 2
set xlabel "fitted price ($100,000)" noenhanced
set multiplot
set origin 0, by_width(0, 0.42)
set size by_width(0.6, 1), by_width(1, 0.58)
set lmargin by_width(-1, 7.5)
set yrange [-3.5:4.5]
set ytics 2
set ylabel "residual ($100,000)" noenhanced
set label 1 "the cap" at 3.4, 2.4 textcolor rgb ORANGE
plot data("housing.below_cap") with points linecolor rgb "#a02380c3" pointtype 7 pointsize 0.14, \
    data("housing.at_cap") with points linestyle 2 pointtype 7 pointsize 0.18
unset label 1
set origin by_width(0.6, 0), 0
set size by_width(0.4, 1), by_width(1, 0.42)
set xrange [0:5]
set yrange [0:0.9]
set ytics 0.2
set ylabel "root mean square"
plot data("housing.spread") with linespoints linestyle 1 pointsize 0.5
unset multiplot
