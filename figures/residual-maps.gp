eval canvas(340)
load "figures/map.inc"
SIDE = 0.2
set palette defined (-1 BLUE, 0 "#c4c8ce", 1 ORANGE)
set cbrange [-1:1]
set cbtics 1
set cblabel "residual ($100,000)" noenhanced
set colorbox user origin 0.885, 0.25 size 0.02, 0.55
set multiplot layout 1, 2 margins 0.095, 0.86, 0.17, 0.92 spacing 0.03
set title "logs" offset 0, -0.6
plot data("housing.logs_map") @squares
set title "selected model"
unset ylabel
unset colorbox
set format y ""
plot data("housing.winner_map") @squares
unset multiplot
