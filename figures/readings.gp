eval canvas(230)
eval panels(3, "margins 0.08, 0.98, 0.24, 0.96 spacing 0.12")
set xlabel "force (N)"
set ylabel "voltage (V)"
set xrange [0:30]
set xtics 10
set ytics 1
plot data("sensor.readings_1") using 1:3 with points linestyle 1 pointsize 0.3
set xlabel "temperature (°C)"
set ylabel "residual (V)" offset 1.6, 0
set xrange [15:35]
set yrange [-0.4:0.4]
set xtics 15, 10
set ytics 0.2
plot 0 linestyle 4, data("sensor.readings_1") using 2:4 with points linestyle 2 pointsize 0.3
set xlabel "fitted by the plane (V)"
set xrange [0:2.6]
set xtics 0, 1
plot 0 linestyle 4, data("sensor.readings_2") using ($3 - $4):4 with points linestyle 1 pointsize 0.3
unset multiplot
