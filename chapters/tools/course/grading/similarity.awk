# Reads a list of C files, and prints PERCENT FILE OTHER wherever 80% of a file is also in
# another. A file is reduced to its tokens, with all names alike and no braces. What counts as
# shared is a run of whole statements that has 24 tokens.

function read_tokens(path, tokens,    line, text) {
    text = ""
    while ((getline line <path) > 0) text = text line "\n"
    close(path)
    gsub(/\/\*([^*]|\*+[^*\/])*(\*+\/|$)|(\/\/|#)[^\n]*|"([^"\\\n]|\\.)*"|'([^'\\\n]|\\.)*'|[{}\r]/, " ", text)
    gsub(/[^A-Za-z0-9_]/, " & ", text)
    return split(text, tokens, " ")
}

# Statement s of file f begins the run run[f, s], and ends after ends[f, s] tokens.
function index_file(f,    tokens, count, k, s, n, statement, words) {
    split("", tokens)
    count = read_tokens(paths[f], tokens)
    n = ends[f, 0] = 0
    words = ""
    for (k = 1; k <= count; k++) {
        words = words (tokens[k] ~ /^[A-Za-z_]/ && !(tokens[k] in keywords) ? "@" : tokens[k])
        if (tokens[k] == ";" || k == count) {
            statement[++n] = words
            ends[f, n] = k
            words = ""
        }
    }
    statements[f] = n
    for (s = 1; s <= n; s++) {
        words = ""
        for (k = s; k <= n && ends[f, k - 1] - ends[f, s - 1] < 24; k++) words = words statement[k]
        if (!(words in numbers)) numbers[words] = ++runs
        run[f, s] = numbers[words]
        reach[f, s] = k - 1
        holds[f, numbers[words]] = 1
    }
}

# It gives up once a fifth has been missed, which for most pairs is soon.
function percent_shared(a, b,    s, covered, missed, total) {
    total = ends[a, statements[a]]
    covered = missed = 0
    for (s = 1; s <= statements[a] && 5 * missed <= total; s++) {
        if ((b, run[a, s]) in holds) covered = reach[a, s]
        if (s > covered) missed += ends[a, s] - ends[a, s - 1]
    }
    return total > 0 ? int(100 * (total - missed) / total) : 0
}

BEGIN {
    runs = 0
    for (i = split("break case continue do else for goto if return sizeof switch while", list, " "); i > 0; i--)
        keywords[list[i]] = 1
}

{
    paths[NR] = $0
    index_file(NR)
}

END {
    for (i = 1; i <= NR; i++)
        for (j = 1; j <= NR; j++)
            if (i != j && (percent = percent_shared(i, j)) >= 80) print percent, paths[i], paths[j]
}
