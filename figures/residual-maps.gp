eval canvas(340)
load "figures/map.inc"
SIDE = 0.2
set palette defined (-1 BLUE, 0 "#c4c8ce", 1 ORANGE)
set cbrange [-1:1]
set cbtics 1
set cblabel "residual ($100,000)" noenhanced
set colorbox user origin by_width(0.885, 0.76), by_width(0.25, 0.78) size by_width(0.02, 0.03), by_width(0.55, 0.17)
eval panels(2, "margins 0.095, 0.86, 0.17, 0.92 spacing 0.03")
set title "logs" offset 0, -0.6
plot data("housing.logs_map") @squares
set title "selected model"
eval shared_y
unset colorbox
plot data("housing.winner_map") @squares
unset multiplot
