eval canvas(270)
eval one_panel
set xrange [0:1]
set yrange [-9:1.5]
set ytics -7, 2
set xtics 0.25
set samples 400
set xlabel "the true {/:Italic R}^2"
set ylabel "with the arguments swapped"
set label "what it should be" at 0.04, 0.9 textcolor rgb GREY
set label "seedlings" at 0.88, -0.1 center
set label "all ten features" at 0.53, -0.8
set label "body mass" at 0.355, -1.65
set label "blood pressure" at 0.215, -3.3
set label "blood sugar" at 0.165, -5
plot x linestyle 4, (x > 0.05 ? (2 * x - 1) / x : NaN) linestyle 2, \
    data("pitfalls.swapped") with points linestyle 5
