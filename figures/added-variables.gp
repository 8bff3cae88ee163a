eval canvas(250)
eval panels(3, "margins 0.095, 0.99, 0.2, 0.96 spacing 0.035")
set yrange [-14:11]
set ytics 5
set ylabel "loss (0.1%)"
do for [j = 0:2] {
    rows = data(sprintf("plant.added_%d", j))
    set xlabel word("'air flow' 'water temperature (°C)' 'acid strength'", j + 1)
    set xrange [-real(word("12 4.5 13", j + 1)):real(word("12 4.5 13", j + 1))]
    set xtics real(word("10 3 10", j + 1))
    plot 0 linestyle 4, rows using 1:3 with lines linestyle 1, \
        rows every ::0::19 with points linestyle 5 pointsize 0.5, \
        rows every ::20 with points linestyle 2 pointsize 0.8
    eval shared_y
}
unset multiplot
