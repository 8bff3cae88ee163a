eval canvas(320)
eval seedling_axes
set margins by_width(11, -1), by_width(14, 4), 3.2, 0.8
set yrange [-3:22]
set ytics 0, 5
mean(x) = 1 + 2 * x
bell(e) = 0.9 * exp(-e**2 / (2 * 1.5**2))
set label "{/:Italic μ}({/:Italic x})" at 8.1, mean(8) textcolor rgb BLUE
plot data("seedlings.cloud") with points linestyle 6 pointsize 0.45, \
    for [k = 0:2] [e = -5:5] "+" using (1.5 + 2.5 * k + bell(e)):(mean(1.5 + 2.5 * k) + e) \
        with filledcurves closed linestyle 2 linewidth 1.6, \
    [t = 0:8] "+" using (t):(mean(t)) with lines linestyle 1
