# A map of California. A degree of longitude is 0.8 of one of latitude there.
set xrange [-124.6:-114]
set yrange [32.3:42.2]
set size ratio -1.25
set xtics -124, 4
set ytics 34, 4
set xlabel "longitude (°)"
set ylabel "latitude (°)"
set style fill solid noborder
set colorbox noborder
squares = "using 1:2:(SIDE / 2):(SIDE / 2):3 with boxxyerror linecolor palette"
