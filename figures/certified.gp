eval canvas(340)
set xrange [-0.5:15.5]
set yrange [10.6:-0.6]
set xtics 0, 3
set xlabel "correct digits"
set grid ytics linestyle 4 dashtype (1, 4)
set ytics scale 0
set key above right horizontal samplen 1
plot data("digits.marks") using 4:0:ytic(1) with points linestyle 2 pointtype 4 pointsize 1.1 title "scikit-learn", \
    "" using 3:0 with points linestyle 3 pointsize 1 title "R’s lm", \
    "" using 2:0 with points linestyle 1 pointsize 0.75 title "ours, refined"
