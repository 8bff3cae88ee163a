eval canvas(280)
set xrange [0:10]
set yrange [0:520]
set xtics 2
set ytics 100
set xlabel "income ($10,000)" noenhanced
set ylabel "price ($1,000)" noenhanced
set multiplot layout 1, 2 margins 0.11, 0.98, 0.2, 0.9 spacing 0.07
set label 1 "coast" at 0.3, 330 textcolor rgb BLUE
set label 2 "inland" at 7.6, 170 textcolor rgb ORANGE
do for [k = 0:1] {
    set title (k ? "a slope for each" : "parallel lines") offset 0, -0.6
    plot data("coast.points_0") with points linestyle 1 pointsize 0.22, \
        data("coast.points_1") with points linestyle 2 pointsize 0.22, \
        data("coast.lines") using 1:(column(2 + 2 * k)) with lines linestyle 1, \
        "" using 1:(column(3 + 2 * k)) with lines linestyle 2
    unset ylabel
}
unset multiplot
