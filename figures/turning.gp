eval canvas(290)
eval labels_beside(8)
eval seedling_axes
set yrange [0:18]
set ytics 0, 5
plot data("ridge.lines") using (0):2:(8):(8 * $3) with vectors nohead linestyle 1 linewidth 1.6, \
    "" using (8):($2 + 8 * $3):(sprintf("{/:Italic λ} = %g", $1)) \
        with labels left offset 0.6, 0 textcolor rgb BLUE, \
    data("seedlings.points") with points linestyle 5, \
    "+" using (4):(9) with points linestyle 2 pointtype 6 pointsize 1.3
