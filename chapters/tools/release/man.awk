# Turns the guide to the command into its man page. It knows only the Markdown
# that the guide uses: headings, paragraphs, lists, code and two-column tables.
# The variable `version` is shown at the foot.

BEGIN {
    fenced = row = 0
    print ".\\\" -*- coding: utf-8 -*-"
    print ".TH LINREG 1 \"\" \"linreg " version "\" \"User commands\""
    print ".nh\n.ad l\n.SH NAME\nlinreg \\- fit, judge and use linear regressions"
    print ".SH SYNOPSIS"
}

function literal(text) {
    gsub(/-/, "\\-", text)
    gsub(/\^/, "\\(ha", text)
    return text
}

function roff(text,    parts, count, k, out) {
    count = split(text, parts, "`")
    out = "\\&"
    for (k = 1; k <= count; k++)
        out = out (k % 2 ? parts[k] : "\\fB" literal(parts[k]) "\\fR")
    return out
}

/^```/ { fenced = !fenced; print (fenced ? ".nf" : ".fi"); next }
fenced { print "\\&" literal($0); next }
/^# / { next }
/^## / { print ".SH " toupper(substr($0, 4)); next }
/^$/ { row = 0; print ".PP"; next }
/^[|]/ {
    if (++row > 2) {
        split($0, cells, / ?[|] ?/)
        print ".TP\n" roff(cells[2]) "\n" roff(cells[3])
    }
    next
}
/^- / { print ".IP \\(bu 2\n" roff(substr($0, 3)); next }
{ sub(/^ +/, ""); print roff($0) }
