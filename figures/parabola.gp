eval canvas(225)
eval labels_beside(8)
eval seedling_axes
set yrange [-2:18]
set ytics 0, 5
set label "line" at 8.1, 17 textcolor rgb GREY
set label "parabola" at 8.1, 12 textcolor rgb BLUE
plot data("seedlings.lines") using 1:4 with lines linestyle 4, \
    data("features.parabola") with lines linestyle 1, \
    data("seedlings.points") with points linestyle 5
