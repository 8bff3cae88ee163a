eval canvas(440)
load "figures/map.inc"
SIDE = 0.1
set palette defined (0 "#1f4f96", 1 BLUE, 2 GREEN, 3 "#c9b400", 4 "#ffb020")
set cbrange [0.5:5]
set cbtics 1
set cblabel "price ($100,000)" noenhanced offset 1, 0
set colorbox user origin by_width(0.8, 0.76), by_width(0.4, 0.58) size 0.025, by_width(0.5, 0.36)
set label "San\nFrancisco" at -123.45, 36.4 center font by_width(",12", ",13")
set arrow from -123.3, 36.7 to -122.65, 37.6 nohead linecolor rgb GREY
set label "Los Angeles" at -118.9, 33.3 right font by_width(",12", ",13")
plot data("housing.prices") @squares
