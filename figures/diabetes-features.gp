eval canvas(270)
set yrange [0:360]
set ytics 0, 100
set ylabel "progression (points)"
eval panels(3, "margins 0.11, 0.98, 0.22, 0.97 spacing 0.03")
set xlabel "body mass index (kg/m²)"
set xtics 20, 10
set xrange [16:44]
plot data("diabetes.bmi") using 1:2 with points linestyle 6, \
    "" using 1:3 smooth unique linestyle 1
eval shared_y
set xlabel "blood pressure (mmHg)"
set xtics 60, 30
set xrange [58:136]
plot data("diabetes.bp") using 1:2 with points linestyle 6, \
    "" using 1:3 smooth unique linestyle 1
set xlabel "HDL cholesterol (mg/dL)"
set xtics 30, 30
set xrange [18:102]
plot data("diabetes.s3") using 1:2 with points linestyle 6, \
    "" using 1:3 smooth unique linestyle 1
unset multiplot
