eval canvas(290)
set size ratio -1
set xrange [-1.8:4.2]
set yrange [-1.8:2.8]
set xtics 2
set ytics 2
set zeroaxis linetype 1 linecolor rgb GREY linewidth 0.6
set xlabel "{/:Italic w}_1"
set ylabel "{/:Italic w}_2"
eval panels(2, "margins 0.09, 0.99, 0.22, 0.89 spacing 0.09")
do for [k = 1:2] {
    answer = k == 1 ? data("lasso.answer_0") : data("lasso.answer_1")
    contours = k == 1 ? data("lasso.contours_0") : data("lasso.contours_1")
    stats [*:*][*:*] answer using (k == 1 ? sqrt($1**2 + $2**2) : abs($1) + abs($2)) nooutput
    reach(t) = STATS_max / (k == 1 ? 1 : abs(cos(t)) + abs(sin(t)))
    set title word("ridge lasso", k) offset 0, -0.6
    set samples 361
    plot contours with lines linecolor rgb GREY, \
        [t = 0:2 * pi] "+" using (reach(t) * cos(t)):(reach(t) * sin(t)) \
            with filledcurves closed linestyle 3 - k linewidth 1.6, \
        answer using 3:4 with points linestyle 5 pointsize 0.4, \
        answer using 1:2 with points linestyle 5
}
unset multiplot
