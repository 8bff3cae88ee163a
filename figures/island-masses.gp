eval canvas(230)
set xrange [-0.6:2.6]
set yrange [2.5:6.5]
set ytics 1
set ylabel "body mass (kg)"
eval panels(2, "margins 0.09, 0.98, 0.13, 0.97 spacing 0.07")
set xtics ("Biscoe" 0, "Dream" 1, "Torgersen" 2)
plot data("birds.island") with points linestyle 6, \
    data("birds.island_means") with lines linestyle 1 linewidth 3
eval shared_ylabel
set xtics ("Adelie" 0, "Chinstrap" 1, "Gentoo" 2)
plot data("birds.species") with points linestyle 6, \
    data("birds.species_means") with lines linestyle 1 linewidth 3
unset multiplot
