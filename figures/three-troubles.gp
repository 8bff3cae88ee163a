eval canvas(200)
eval panels(3, "margins 0.085, 0.98, 0.25, 0.86 spacing 0.085")
set xzeroaxis linestyle 4

set title "food (francs)" offset 0, -0.6
set xlabel "income (francs)"
set xrange [0:5200]
set yrange [-800:500]
set xtics 2000
set ytics 400
plot data("three-slopes.households") with points linestyle 1 pointsize 0.3

set title "investment ($ million)"
set xlabel "year"
set xrange [1935:1954]
set yrange [-350:400]
set xtics 1935, 9
set ytics 300
plot data("three-slopes.firms") with lines linestyle 1 linewidth 1.1

set title "CO_2 (ppm)"
set xrange [1957:2003]
set yrange [-8:8]
set xtics 20
set ytics 5
plot data("three-slopes.weeks") with lines linestyle 1 linewidth 0.8
unset multiplot
