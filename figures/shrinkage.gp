eval canvas(260)
eval one_panel
eval log_x
set ytics 0.5
set yrange [0:1.02]
set xlabel "penalty {/:Italic λ}"
set ylabel "shrinkage factor"
set arrow from 10, 0 to 10, 1 arrowstyle 4
set label "weakest" . by_width(" ", "\n") . "direction" at 2.2, 0.45 right textcolor rgb ORANGE
set label "strongest" at 2500, 0.55 textcolor rgb BLUE
plot for [k = 3:10] data("ridge.factors") using 1:k with lines linecolor rgb GREY, \
    "" using 1:2 with lines linestyle 1, "" using 1:11 with lines linestyle 2
