eval canvas(440)
load "figures/map.inc"
SIDE = 0.1
set palette defined (0 "#1f4f96", 1 BLUE, 2 GREEN, 3 "#c9b400", 4 "#ffb020")
set cbrange [0.5:5]
set cbtics 1
set cblabel "price ($100,000)" noenhanced offset 1, 0
set colorbox user origin 0.8, 0.4 size 0.025, 0.5
set label "San\nFrancisco" at -123.45, 36.4 center font ",12"
set arrow from -123.3, 36.7 to -122.65, 37.6 nohead linecolor rgb GREY
set label "Los Angeles" at -118.9, 33.3 right font ",12"
plot data("housing.prices") @squares
