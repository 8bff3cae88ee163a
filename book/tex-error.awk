# Reads the log of a failed run of TeX, and prints the error with the file that caused it.

BEGIN { source = "" }

/^Source: / { source = substr($0, 9) }
/^! / && source != "" { print source ": pdflatex stopped in this file"; source = "" }
/^! /, /^l[.][0-9]/ { print }
END { print "The whole story is in build/book/latexmk.log." }
