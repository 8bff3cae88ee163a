eval canvas(by_width(210, 150))
eval no_axes
set size ratio -1
set xrange [-6.4:by_width(3.2, 3.4)]
set yrange [-1.7:1.45]
LEFT = -4.8
set arrow from -3.5, -0.4 to -2.4, -0.4 arrowstyle 5
set label "times {/:Italic X}" at -2.95, -0.7 center
set label "coefficients" at LEFT, -1.45 center
set label "predictions" at 0, -1.45 center
plot data("stretch.circle") using ($1 + LEFT):2 with filledcurves closed \
        linecolor rgb GREY, \
    "" using 3:4 with filledcurves closed linecolor rgb GREY, \
    for [k = 1:2] data("stretch.axes") every ::k - 1::k - 1 using (LEFT):(0):1:2 \
        with vectors arrowstyle k, \
    for [k = 1:2] "" every ::k - 1::k - 1 using (0):(0):3:4 with vectors arrowstyle k, \
    "" using (LEFT + 1.2 * $1):(1.2 * $2):("1") with labels, \
    "" using ($3 + 0.4 * $3 / sqrt($3**2 + $4**2)):($4 + 0.3 * $4 / sqrt($3**2 + $4**2)):\
        ($0 > 0 ? "{/:Italic σ}_{min}" : "{/:Italic σ}_{max}") with labels
