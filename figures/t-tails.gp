eval canvas(290)
eval labels_beside(7)
eval log_y
set xrange [0:8]
set yrange [1e-12:1]
set ytics 1e-12, 1e3
set xlabel "absolute value of {/:Italic t}"
set ylabel "tail probability"
set label "{/:Italic ν} = 3" at 8.1, 4e-3 textcolor rgb ORANGE
set label "{/:Italic ν} = 10" at 8.1, 1.2e-5 textcolor rgb GREEN
set label "{/:Italic ν} = 100" at 8.1, 4e-12 textcolor rgb BLUE
set label "normal" at 6.3, 3e-11 right
plot data("chance.tails") using 1:2 with lines linestyle 2, \
    "" using 1:3 with lines linestyle 3, "" using 1:4 with lines linestyle 1, \
    "" using 1:5 with lines linestyle 5 dashtype (4, 4)
