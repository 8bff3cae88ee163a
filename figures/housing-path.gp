eval canvas(by_width(330, 400))
set margins by_width(11, -1), by_width(6, 2), 3.2, 0.8
set logscale x
set xrange [0.0008:1]
set yrange [-1.05:1]
set xtics (0.001, 0.01, 0.1, 1)
set ytics 0.5
set xlabel "penalty {/:Italic α}"
set ylabel "slope ($100,000 per s.d.)" noenhanced
set label "income" at 0.2, 0.72 textcolor rgb BLUE
set label "latitude" at 0.012, -0.86 textcolor rgb ORANGE
set label "longitude" at 0.009, -0.62 right textcolor rgb ORANGE
set label "people per household" at 0.001, -0.37 textcolor rgb GREEN
set label "bedrooms, age" at 0.001, 0.26 textcolor rgb GREY
set label "population" at 0.001, -0.015 textcolor rgb GREY font by_width(",11", ",13")
set label "rooms" at 0.003, -0.09 textcolor rgb GREY font by_width(",11", ",13")
plot for [k in "3 4 5 7"] data("housing.path") using 1:(column(k + 0)) with lines linecolor rgb GREY, \
    "" using 1:2 with lines linestyle 1, "" using 1:6 with lines linestyle 3, \
    "" using 1:8 with lines linestyle 2, "" using 1:9 with lines linestyle 2 dashtype (4, 4)
