# Everything that grading writes about the class. Each line comes after the name of its
# file and a tab. $records has the lines of all the records, each after its file's name.
include "gradebook/table";
include "gradebook/totals";
include "gradebook/lapses";
include "gradebook/feedback";
include "gradebook/statistics";
include "gradebook/upload";

def into($file; text): text | (split("\n") | if . == [] then "" else .[] end) | "\($file)\t\(.)";

def columns($rubric):
    ["score", (.score | shown)], ["max_score", ($rubric | sum(.most) | shown)],
    ["auto_score", (.auto_score | shown)],
    ["auto_max", ($rubric | map(select(.kind != "written")) | sum(.most) | shown)],
    ["status", .status], ["late", (.penalty.points // 0 | shown)],
    (.marked as $marked | .marks[]
        | [.name, (.points | shown | filled) // (select($marked and .kind == "written") | "pending") // ""]);

def grades:
    (reduce (.[].cells[][0]) as $name ([]; if any(ascii_downcase == ($name | ascii_downcase)) then . else . + [$name] end)) as $header
    | $header + [.[0].columns[][0], "lateness"],
      (.[] | INDEX(.cells[]; .[0] | ascii_downcase) as $cells
        | [($header[] | $cells[ascii_downcase][1] // ""), .columns[][1], .lateness])
    | csv;

def changes:
    INDEX($ledger | fields; "\(.[0])\t\(.[1])") as $before
    | .[] | .id as $id | .columns[]
    | $before["\($id)\t\(.[0])"][2] as $was
    | select($was != null and $was != .[1] and (.[0] | IN("max_score", "auto_max") | not))
    | "Changed: \($id) \(.[0]), from \($was | filled // "blank") to \(.[1] | filled // "blank")";

def remarks:
    .[] | . as $student
    | [(select(.marked | not) | select(.note != "").status), .note,
        (.lateness | filled | if . == "late" then . else "late by \(.)" end),
        (.lapsed | to_entries[] | "your \(.value.points) for \(.key) no longer counts, as work has come since; "
            + "to keep it, change its comment"),
        (select(.marked).total.points | values | "your total of \(.) stands in place of the parts"),
        (select(.marked and .reply == "") | "feedback.zip cannot reach this student, so send feedback/\(.file).txt"),
        (select(.excused and .score) | "excused on the platform, and so left out of the upload") | filled]
    | select(. != []) | "\($student.id)\(($student.name | filled | " (\(.))") // ""): \(join("; "))";

. as $class
| [$parts | fields | {name: .[0], kind: .[1], most: (.[2] | tonumber | plain), title: .[3]}] as $rubric
| ($rubric | sum(.most)) as $most
| (reduce ($records | fields) as $line ({}; .[$line[0]] += [$line[1:]])) as $kept
| .students
| map(.arrival = ($kept[.file + ".arrival"][0][0] // "null" | fromjson)
    | INDEX($kept[.file + ".tsv"][]?; .[0]) as $record
    | (if $record.status[1] == "graded" then .arrival.uploads // 1 else 0 end) as $count
    | .id as $id
    | .given = ($marks[0].given[$id] // {} | dated($dates[0][$id]; $count))
    | .lapsed = (.given | lapsed($rubric; $count))
    | totals($rubric; $record; . as $student | .given | delpaths([$student.lapsed | keys[] | [.]]))
    | .reply = (.arrival.reply // .reply)
    | .columns = [columns($rubric)])
| [uploads($class.column; $most)] as $uploads
| into("grades.csv"; grades),
  into(".state/ledger"; .[] | .id as $id | .columns[] | "\($id)\t\(.[0])\t\(.[1])"),
  (.[] | into("feedback/\(.file).txt"; feedback($most))),
  ($uploads[] | into(.name; .lines[])),
  into(".state/dates.json"; INDEX(.[]; .id) | map_values(.given | map_values([.text, .uploads])) | tojson),
  into("replies"; .[] | select(.reply and (.marked or .arrival.reply)) | "\(.file)\t\(.reply | printable)"),
  into("paper-replies"; .[] | .file as $file | .arrival.papers[]? | [$file, .[]] | map(printable) | join("\t")),
  into("unlisted"; (map(.id) - $marks[0].listed)[] as $id
    | $rubric[] | select(.kind == "written") | [$id, .name, "", ""] | csv),
  into("summary";
    $marks[0].remarks[], remarks, changes,
    (group_by(.status) | map("\(length) \(.[0].status)") | join(", ") + "."),
    ($uploads[] | "\(.name) has \(.count) of the marks for \(.column.header | printable)"
        + ((.column.most | filled | ", out of \(printable).") // ".")),
    (select($class.imports and $class.column == null)
        | "The export has no column for the marks. Make the assignment on the platform, and export again."),
    statistics($rubric))
