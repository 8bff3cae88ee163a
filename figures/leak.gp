eval canvas(290)
set xrange [-3:3]
set yrange [-3:3]
set size ratio -1
set xtics 2
set ytics 2
set xlabel "held-out prediction"
set ylabel "target"
eval panels(2, "")
set title "chosen before the split" offset 0, -0.6
plot x linestyle 4, data("leak.leaky") with points linestyle 2 pointsize 0.45
set title "chosen inside each fold"
plot x linestyle 4, data("leak.honest") with points linestyle 1 pointsize 0.45
unset multiplot
