eval canvas(290)
eval no_axes
set xrange [-2:9]
set yrange [-1.3:3.7]
set object polygon from -1.6, -1.1 to 6, -1.1 to 8.6, 1.5 to 1, 1.5 to -1.6, -1.1 \
    fillcolor rgb BLUE fillstyle transparent solid 0.13 noborder
set arrow from 0, 0 to 4.6, 3.4 arrowstyle 5
set arrow from 0, 0 to 4.6, 0.3 arrowstyle 1
set arrow from 4.6, 0.3 to 4.6, 3.35 arrowstyle 2
set arrow from 0, 0 to 1.8, -0.75 head filled size screen 0.015,18 fixed linecolor rgb GREY linewidth 1.6
set arrow from 0, 0 to 2.7, 1.1 head filled size screen 0.015,18 fixed linecolor rgb GREY linewidth 1.6
set arrow from 6.7, 0.75 to 4.6, 3.4 arrowstyle 4
set arrow from 6.7, 0.75 to 4.6, 0.3 arrowstyle 4
set arrow from 4.3, 0.28 to 4.3, 0.58 nohead linecolor black
set arrow from 4.3, 0.58 to 4.6, 0.6 nohead linecolor black
set label "0" at -0.15, 0 right
set label "{/:Italic y}" at 4.2, 3.45 right
set label "{/:Italic ŷ}" at 4.5, 0 center textcolor rgb BLUE
set label "{/:Italic r}" at 4.75, 1.9 textcolor rgb ORANGE
set label "{/:Italic x}_0" at 1.9, -0.75
set label "{/:Italic x}_1" at 2.8, 1.15
set label "{/:Italic Xθ}" at 6.7, 0.75 point linestyle 5 pointsize 0.5 offset 0.6, 0
set label "column space of {/:Italic X}" at 5.9, -0.8 right textcolor rgb BLUE
plot NaN
