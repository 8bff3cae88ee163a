# The patients' ten slopes against a penalty. The caller sets FILE and the x axis.
eval log_x
set margins by_width(14, -1), by_width(10, 2), 3.2, 0.8
set yrange [-42:42]
set ytics 20
set ylabel "slope (points per s.d.)"
set xzeroaxis linetype 1 linecolor rgb GREY linewidth 0.5
set label "s5" at graph 0.015, first 39 textcolor rgb GREEN
set label "bmi" at graph 0.015, first 28.5 textcolor rgb GREEN
set label "s2" at graph 0.015, first 19 textcolor rgb ORANGE
set label "s1" at graph 0.015, first -32.5 textcolor rgb ORANGE
set label "s3" at S3_AT, -13.5 center textcolor rgb BLUE
plot for [k in "2 3 5 9 11"] FILE using 1:(column(k + 0)) with lines linecolor rgb GREY, \
    "" using 1:4 with lines linestyle 3, "" using 1:10 with lines linestyle 3 dashtype (4, 4), \
    "" using 1:6 with lines linestyle 2, "" using 1:7 with lines linestyle 2 dashtype (4, 4), \
    "" using 1:8 with lines linestyle 1
