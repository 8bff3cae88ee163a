# Gradescope's results, from the list of parts and the verdict on each.
def rows: split("\n") | map(select(. != "") | split("\t"));

($parts | rows | map({key: .[0], value: .}) | from_entries) as $rubric
| {
    output: $log,
    output_format: "text",
    tests: ($marks | rows | map(
        ($rubric[.[0]][2] | tonumber) as $points
        | {
            name: "\(.[0]): \($rubric[.[0]][3])",
            score: (if .[1] == "right" then $points else 0 end),
            max_score: $points,
            status: (if .[1] == "right" then "passed" else "failed" end),
            output: .[2],
            output_format: "text",
            visibility: "visible"
        }))
}
