eval canvas(100)
eval no_axes
set xrange [-0.25:8.25]
set yrange [-1:1.2]
set arrow from 0, 0 to 8, 0 nohead linecolor rgb GREY
do for [e = -5:3] {
    do for [k = 0:(e < 3 ? 3 : 0)] {
        x = (1 + k / 4.0) * 2.0**e
        set arrow from x, -0.2 to x, (k ? 0.2 : 0.4) nohead linestyle 1 linewidth 1.3
    }
}
do for [mark in "0 0.5 1 2 4 8"] {
    set label mark at mark + 0, -0.6 center
}
do for [e = 0:2] {
    set label "spacing " . word("¼ ½ 1", e + 1) at 1.5 * 2**e, 0.75 center
}
plot NaN
