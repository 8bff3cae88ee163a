eval canvas(270)
eval one_panel
set xrange [0:0.46]
set yrange [0:1.3]
set xtics 0.1
set ytics 0.5
set samples 461
set xlabel "learning rate {/:Italic η}"
set ylabel "absolute value of the factor"
set object rectangle from 0.4, 0 to 0.46, 1.3 fillcolor rgb GREY fillstyle transparent solid 0.18 noborder
set label "diverges" at 0.43, 0.25 center rotate
set label "{/:Italic λ}_{min}" at 0.1, 0.76 textcolor rgb BLUE
set label "{/:Italic λ}_{max}" at 0.13, 0.25 right textcolor rgb ORANGE
set label "best" at 1 / 3.0, 2 / 3.0 point linestyle 5 offset 0.2, -0.9 front
plot 1 linestyle 4, abs(1 - x) linestyle 1, abs(1 - 5 * x) linestyle 2
