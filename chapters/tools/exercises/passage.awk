# Prints one part of the exercise `name` from its chapter. The variable `part` is
# statement, answer, or hint1, hint2 and so on. Code is indented by four spaces.

BEGIN {
    depth = hints = code = 0
    within[0] = ""
}

!depth && index($0, "::: {#ex:" name " ") == 1 {
    within[++depth] = "statement"
    next
}
!depth { next }

/^<<.*>>=$/ { code = $0 ~ /starter[.]c/ ? -1 : 1; next }
code && /^@$/ { code = 0; next }
!code && /^::: *$/ { depth--; next }
!code && /^::: / { within[++depth] = $2 == "hint" ? "hint" (++hints) : $2; next }

within[depth] == part && code >= 0 { print (code ? "    " : "") $0 }
