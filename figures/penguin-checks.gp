eval canvas(240)
eval panels(2, "margins 0.09, 0.98, 0.23, 0.97 spacing 0.08")
set yrange [-4:3.5]
set ytics 2
set ylabel "standardised residual"
set xrange [-0.6:5.6]
set xtics ("Adelie" 0.5, "Chinstrap" 2.5, "Gentoo" 4.5) scale 0
set xlabel "females, then males"
across(group, rank) = group + 0.2 * sin(1e4 * rank)
plot 0 linestyle 4, \
    data("dimorphism.residuals") using (across($1, $3)):2 with points linestyle 6, \
    data("dimorphism.lightest") using 1:2 with points linestyle 2 pointtype 6 pointsize 0.9
eval shared_ylabel
set xrange [-3.5:3.5]
set xtics 1 scale 0.6
set xlabel "normal quantile"
plot x linestyle 4, \
    data("dimorphism.residuals") using (invnorm($3)):2 with points linestyle 6, \
    data("dimorphism.lightest") using (invnorm($3)):2 with points linestyle 2 pointtype 6 pointsize 0.9
unset multiplot
