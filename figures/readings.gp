eval canvas(250)
set multiplot layout 1, 2
set xlabel "force (N)"
set ylabel "voltage (V)"
set xrange [0:30]
set xtics 10
set ytics 1
plot data("sensor.readings") using 1:3 with points linestyle 1 pointsize 0.35
set xlabel "temperature (°C)"
set ylabel "residual (V)"
set xrange [15:35]
set xtics 5
set ytics 0.2
plot 0 linestyle 4, data("sensor.readings") using 2:4 with points linestyle 2 pointsize 0.35
unset multiplot
