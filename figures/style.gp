# The style of every figure. It is loaded first; a figure's script then calls
# `eval canvas(HEIGHT)` and draws. Black is replaced by the colour of the text.

# Each script is run twice: for print and wide screens, and with NARROW set, for
# phones. Either drawing is as wide as the text, so all lettering is one size.
by_width(wide, narrow) = NARROW ? narrow : wide
canvas(height) = sprintf("HEIGHT = %d; set terminal svg size %d,%d dynamic rounded font 'Arial,14'", \
    height, by_width(640, 400), height)

# `eval panels(COUNT, "options of multiplot")` starts a row of panels, which on a
# phone is a column. After `eval shared_y`, those in a row leave out the y axis's lettering.
stacked(count, height) = canvas(height) . sprintf( \
    "; set multiplot layout %d, 1 margins 0.19, 0.95, %g, %g spacing 0, %g", \
    count, 58.0 / height, 1 - 32.0 / height, 92.0 / height)
panels(count, options) = NARROW ? stacked(count, count * HEIGHT) : \
    sprintf("set multiplot layout 1, %d %s", count, options)
shared_y = by_width("unset ylabel; set format y ''", "")
shared_ylabel = by_width("unset ylabel", "")
set encoding utf8
set minussign

# data("experiment.key") is the file that show_point("key", ...) wrote.
data(name) = sprintf("build/results/%s/%s.dat", \
    name[1:strstrt(name, ".") - 1], name[strstrt(name, ".") + 1:*])

# Hues that colour-blind readers can tell apart, of a middling lightness that
# shows on white and on a dark page. In grey, dashes and labels do the work.
BLUE = "#2380c3"
ORANGE = "#d9680f"
GREEN = "#0f9b77"
GREY = "#8a9099"

set style line 1 linecolor rgb BLUE linewidth 2.2 pointtype 7 pointsize 0.6
set style line 2 linecolor rgb ORANGE linewidth 2.2 pointtype 5 pointsize 0.6
set style line 3 linecolor rgb GREEN linewidth 2.2 pointtype 9 pointsize 0.8
# Guides, data points, and a cloud of many points.
set style line 4 linecolor rgb GREY linewidth 1.2 dashtype (4, 4)
set style line 5 linecolor black linewidth 1.6 pointtype 7 pointsize 0.8
set style line 6 linecolor rgb "#608a9099" pointtype 7 pointsize 0.35

# Vectors in the colours of lines 1, 2 and 5, and a plain guide.
HEAD = by_width(0.018, 0.026)
set style arrow 1 head filled size screen HEAD,18 fixed linestyle 1
set style arrow 2 head filled size screen HEAD,18 fixed linestyle 2
set style arrow 5 head filled size screen HEAD,18 fixed linestyle 5
set style arrow 4 nohead linestyle 4

set border 3 linecolor rgb GREY
set tics nomirror out scale 0.6 textcolor black
set format "%h"
set xtics offset 0, 0.35
set ytics offset 0.4, 0
set xlabel offset 0, 0.7
set ylabel offset 0.8, 0
unset mxtics
unset mytics
set style fill transparent solid 0.18 border
unset key
# gnuplot 6 would put a white disc behind the middle of each error bar.
set pointintervalbox 0

# For diagrams.
no_axes = "unset border; unset tics; set margins 0, 0, 0, 0"
seedling_axes = "set xlabel 'fertiliser (g)'; set ylabel 'growth (cm)'; set xrange [0:8]"

# For plots that span many powers of ten.
log_x = "set logscale x; set format x '10^{%T}'"
log_y = "set logscale y; set format y '10^{%T}'"
# Margins for a single panel, which would look stretched at the full width.
one_panel = by_width("set margins 12, 12, 3.2, 0.8", "set margins -1, 2, 3.2, 0.8")
# The same, with room on the right for labels of about so many letters.
labels_beside(letters) = one_panel . by_width("", sprintf("; set rmargin %g", 0.8 * letters + 1))
