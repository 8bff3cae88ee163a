eval canvas(300)
set xlabel "thousand million flops a second"
set xrange [0:*]
if (NARROW) { set lmargin 15; set xtics 10; set xlabel offset -3, 0.7 }
set yrange [7.7:-0.7]
set ytics scale 0 ("matrix times vector" 0, "QR" 1, "Gram matrix" 2, "… in blocks" 3, \
    "… in blocks and tiles" 4, "matrix times vector" 5, "QR" 6, "Gram matrix" 7)
set label "the plain kernels" at graph 0.25, first 2 textcolor rgb BLUE
set label "the BLAS" . by_width(" ", "\n") . "and LAPACK" at graph 0.25, first by_width(5.5, 5) textcolor rgb ORANGE
# The record's order is product, gram, blocks, tiles, qr.
place(row, places) = real(word(places, int(row) + 1))
plot data("record.plain") using ($2 / 2):(place($0, "0 2 3 4 1")):($2 / 2):(0.33) \
        with boxxyerror linestyle 1 linewidth 1.2, \
    data("record.lapack") using ($2 / 2):(place($0, "5 7 -9 -9 6")):($2 / 2):(0.33) \
        with boxxyerror linestyle 2 linewidth 1.2
