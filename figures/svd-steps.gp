eval canvas(by_width(170, 130))
eval no_axes
set size ratio -1
set xrange [-1.2:by_width(15.6, 16)]
set yrange [by_width(-2.1, -2.6):1.8]
centre(stage) = word("0 3.2 7.6 12.9", stage) + 0
do for [k = 1:3] {
    x = word("1.6 4.8 10.2", k) + 0
    set arrow from x - 0.6, -1.25 to x + 0.6, -1.25 arrowstyle 5
    set label (k == 1 ? "{/:Italic V}^T" : k == 2 ? "Σ" : "{/:Italic U}") \
        at x, by_width(-1.75, -2) center
}
set label "{/:Italic v}_1" at 1.3, 0.55 center textcolor rgb BLUE
set label "{/:Italic v}_2" at -0.5, 1.35 center textcolor rgb ORANGE
set label "{/:Italic σ}_1{/:Italic u}_1" at 15, by_width(-1.4, -1.7) center textcolor rgb BLUE
set label "{/:Italic σ}_2{/:Italic u}_2" at 13.4, by_width(1, 1.3) center textcolor rgb ORANGE
plot for [s = 1:4] data("svd-steps.circle") \
        using (column(2 * s - 1) + centre(s)):(column(2 * s)) \
        with filledcurves closed linecolor rgb GREY, \
    for [s = 1:4] for [k = 1:2] data("svd-steps.axes") every ::k - 1::k - 1 \
        using (centre(s)):(0):(column(2 * s - 1)):(column(2 * s)) \
        with vectors arrowstyle k
