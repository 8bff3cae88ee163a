eval canvas(250)
eval no_axes
set xrange [-1:28]
set yrange [-11.2:1.7]
left(panel) = (int(panel) + 1) % 2 * 15
top(panel) = panel > 2 ? -6.6 : 0
do for [k = 1:4] {
    set label word("'one random split' 'four random folds' 'whole groups' 'in order of time'", k) \
        at left(k) + 5.5, top(k) + 1.15 center
}
do for [k = 0:3] {
    set label word("A B C D", k + 1) at 1 + 3 * k, -10.7 center textcolor rgb GREY
}
set arrow from 15, -9.8 to 26, -9.8 arrowstyle 5 linewidth 1
cell = "using (left($1) + $3):($4 == part ? top($1) - $2 : NaN):(0.44):(0.42) with boxxyerror"
plot part = 0, data("held-out.rounds") @cell linecolor rgb GREY linewidth 0.5 fillstyle empty, \
    part = 1, "" @cell linestyle 1 fillstyle transparent solid 0.25 noborder, \
    part = 2, "" @cell linestyle 2 fillstyle solid noborder, \
    "" using (left($1) + $3):($4 == 2 ? top($1) - $2 : NaN) with points linestyle 5 pointtype 2
