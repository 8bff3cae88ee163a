# Reads the output of nm, and then the library's #include lines. It prints each use of a
# later layer, and writes which file uses which to the file `uses`.

BEGIN {
    count = split(layers, folder, " ")
    faults = wanted = 0
}

function layer_of(path,    k) {
    for (k = 1; k <= count; k++)
        if (index(path, folder[k] "/") == 1)
            return k
    return 0
}

function use(user, provider, what) {
    if (layer_of(provider) > layer_of(user)) {
        print "lib/" user " uses " what " from the later layer " folder[layer_of(provider)]
        faults++
    }
}

NR == FNR {
    file = $1
    gsub(/^.*\/lib\/|:$/, "", file)
    if (!(file in seen) && layer_of(file) == 0) {
        print "lib/" file " is in none of the layers: " layers
        faults++
    }
    seen[file] = 1
    if ($3 == "U") {
        user_of[++wanted] = file
        symbol_of[wanted] = $2
    } else {
        home[$2] = file
    }
    next
}

{
    split($0, part, "\"")
    file = part[1]
    gsub(/^[.]\/|:#include $/, "", file)
    header = file
    sub(/[^\/]*$/, part[2], header)
    while (sub(/[^\/.]+\/[.][.]\//, "", header))
        continue
    use(file, header, part[2])
}

END {
    for (n = 1; n <= wanted; n++) {
        if (symbol_of[n] in home) {
            use(user_of[n], home[symbol_of[n]], symbol_of[n])
            print user_of[n], home[symbol_of[n]] >uses
        }
    }
    exit faults > 0
}
