eval canvas(270)
eval labels_beside(8)
eval seedling_axes
set yrange [-5:23]
set ytics 0, 10
set label "the truth" at 8.1, 17 textcolor rgb ORANGE
plot data("sampling.bundle") with lines linecolor rgb "#902380c3" linewidth 1, \
    1 + 2 * x linestyle 2 linewidth 3
