eval canvas(320)
eval one_panel
eval log_y
set logscale x
set xrange [1:500]
set yrange [1e-12:10]
set ytics 1e-12, 1e3
set xtics (1, 3, 10, 30, 100, 300)
set xlabel "passes"
set ylabel "excess cost (squared $100,000)" noenhanced
set label "full batch" at 12, 0.25 textcolor rgb ORANGE
set label "single rows" at 140, 2e-7 right textcolor rgb BLUE
set label "32 rows" at 140, 2e-8 right textcolor rgb GREEN
set label "SVRG" at 19, 1e-10 right
plot data("stochastic.batch") with lines linestyle 2, \
    data("stochastic.single") with lines linestyle 1, \
    data("stochastic.some") with points linestyle 3 pointtype 8 pointsize 0.9 linewidth 1.2, \
    data("stochastic.anchored") with linespoints linestyle 5 pointsize 0.4
