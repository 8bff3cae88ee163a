eval canvas(by_width(280, 210))
eval no_axes
set size ratio -1
set xrange [by_width(-1.6, -1.3):by_width(1.6, 1.7)]
set yrange [-0.25:1.15]
ANGLE = 0.6
X = cos(ANGLE)
Y = sin(ANGLE)
set arrow from -1.5, 0 to 1.5, 0 nohead linecolor rgb GREY
set arrow from 0, 0 to X, Y arrowstyle 5
set arrow from -1, 0 to X, Y arrowstyle 1
set arrow from 1, 0 to X, Y arrowstyle 2
set arrow from 0, 0 to -1.12 * sin(ANGLE / 2), 1.12 * cos(ANGLE / 2) \
    nohead linestyle 1 linewidth 1.4 dashtype (5, 4)
set arrow from 0, 0 to 1.3 * cos(ANGLE / 2), 1.3 * sin(ANGLE / 2) \
    nohead linestyle 2 linewidth 1.4 dashtype (5, 4)
set label "{/:Italic a}" at X + 0.04, Y + 0.07
set label "{/:Italic v}" at -0.5, 0.24 textcolor rgb BLUE
set label "our reflection" at -0.38, 1.06 right textcolor rgb BLUE
set label "the other\nreflection" at 1.13, by_width(0.6, 0.72) textcolor rgb ORANGE
set label "−‖{/:Italic a}‖" at -1, 0 center offset 0, -1.3 point linestyle 1
set label "+‖{/:Italic a}‖" at 1, 0 center offset 0, -1.3 point linestyle 2
set label "0" at 0, 0 center offset 0, -1.3
plot sample [t = 0:pi] "+" using (cos(t)):(sin(t)) with lines linecolor rgb GREY
