eval canvas(by_width(230, 270))
eval one_panel
eval seedling_axes
set xrange [0:14]
set yrange [-30:50]
set xtics 2
set ytics 20
set object rectangle from 10, graph 0 to 14, graph 1 fillcolor rgb GREY fillstyle transparent solid 0.18 noborder
set label "no data" at 10.2, by_width(40, -24)
set key at 0.3, 51 left top Left reverse samplen 2 maxrows 2 width by_width(0, -2)
plot data("features.curve_3") using 1:3 with lines linestyle 4 title "truth", \
    "" with lines linestyle 1 title "degree 3", \
    data("features.curve_4") with lines linestyle 2 dashtype (5, 3) title "degree 4", \
    data("features.curve_5") with lines linestyle 3 dashtype (1, 2) title "degree 5", \
    data("features.sample") with points linestyle 5 pointsize 0.4 notitle
