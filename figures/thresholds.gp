eval canvas(by_width(300, 270))
set size ratio -1
set rmargin by_width(-1, 10)
set xrange [-4:4]
set yrange [-3.2:3.2]
set xtics 2
set ytics 2
set samples 801
set xlabel "least-squares slope"
set ylabel "penalised slope"
set label "lasso, {/:Italic α} = 1" at 4.1, 3 textcolor rgb BLUE
set label "ridge, {/:Italic λ} = {/:Italic m}" at 4.1, 2 textcolor rgb ORANGE
set label "no penalty" at 2.2, 2.7 right textcolor rgb GREY
plot x linestyle 4, x / 2 linestyle 2, sgn(x) * (abs(x) > 1 ? abs(x) - 1 : 0) linestyle 1
