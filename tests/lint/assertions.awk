# Names the lines of test scripts whose failure `set -e` would not notice:
#
#   a && b, ! a          unless || follows, or it is a condition, or it comes last in a
#                        function or a subshell
#   says ... | b         an assertion on the left of a pipe
#   [ "$(a)" = "$(b)" ]  which holds when both fail, as [ -z "$(a)" ] does when a fails

BEGIN {
    failed = 0
    heredoc = nest = text = pending = ""
    ASSERTION = "^(check|fail|exits|says|never_says|holds|cmp|diff|test|\\[) "
}

function refuse(line, message) {
    print FILENAME ":" line ": " message
    failed = 1
}

# Appends this line to `text`, without its comment or the insides of quotes and $(...).
# `nest` is the stack of those that are open.
function scan(    i, c, top) {
    for (i = 1; i <= length($0); i++) {
        c = substr($0, i, 1)
        top = substr(nest, 1, 1)
        if (top == "'") {
            nest = c == top ? substr(nest, 2) : nest
        } else if (c == "\\") {
            i++
        } else if (substr($0, i, 2) == "$(") {
            text = text (nest == "" || nest == "\"" ? "$()" : "")
            nest = ")" nest
            i++
        } else if (c == top) {
            nest = substr(nest, 2)
        } else if (top != "\"" && c ~ /["']/ || top == ")" && c == "(") {
            nest = (c == "(" ? ")" : c) nest
        } else if (nest == "") {
            if (c == "#" && (i == 1 || substr($0, i - 1, 1) == " "))
                return
            text = text c
        }
    }
}

# Why this list of commands could fail unnoticed, unless its status is passed on.
function weakness(list) {
    if (list ~ /^(if|elif|while|until) / || list ~ /[|][|][^&]*$|&& (exit|return|continue|break)[ 0-9]*$/)
        return ""
    return list ~ /&&/ ? "set -e ignores a failure before &&; give each command a line" : \
        list ~ /^! / ? "set -e ignores a command after !; add || fail" : ""
}

function judge(    lists, count, k, list) {
    if (text ~ /\[ (-z \$\(\)|\$\(\) !?= \$\(\)) \]/)
        refuse(FNR, "this can hold when the command in $(...) fails; assign its output first")
    while (sub(/[(][^()]*&&[^();]*[)]/, "subshell", text) || sub(/[{] [^{};]*; [}] *[|]/, "group |", text))
        continue
    if (text ~ /^[a-z_]+[(][)] [{].*[}]$/)
        sub(/[^;{]*; [}]$/, "", text)
    count = split(text, lists, ";")
    for (k = 1; k <= count; k++) {
        list = lists[k]
        sub(/^ *((then|do|else|[{]) +)*/, "", list)
        if (list == "")
            continue
        if (pending != "" && $0 !~ /^([}]| *[)])/)
            refuse(pending_at, pending)
        pending = weakness(list)
        pending_at = FNR
        if (list ~ ASSERTION && list ~ /^[^|&]*[|][^|]/)
            refuse(FNR, "a pipe hides the failure of the assertion on its left")
    }
}

FNR == 1 { pending = "" }
heredoc != "" { heredoc = $1 == heredoc ? "" : heredoc; next }
{
    scan()
    if (text ~ /<</ && match($0, /<<-?['"]?[A-Z]+/)) {
        heredoc = substr($0, RSTART, RLENGTH)
        gsub(/[^A-Z]/, "", heredoc)
    }
    if (nest == "" && $0 !~ /\\$/ && text !~ /(&&|[|]) *$/) {
        judge()
        text = ""
    }
}

END { exit failed }
