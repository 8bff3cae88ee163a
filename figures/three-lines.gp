eval canvas(330)
eval seedling_axes
set margins by_width(14, -1), by_width(14, 3), 3.2, 0.8
set yrange [-2:22]
set ytics 0, 5
set label "A" at 8.1, 14.7 textcolor rgb ORANGE
set label "B" at 8.1, 21.2 textcolor rgb GREEN
set label "C" at 8.1, 17.3 textcolor rgb BLUE
plot data("seedlings.lines") using 1:2 with lines linestyle 2 dashtype (6, 4), \
    "" using 1:3 with lines linestyle 3 dashtype (1, 3), \
    "" using 1:4 with lines linestyle 1, \
    data("seedlings.points") using 1:2 with points linestyle 5
