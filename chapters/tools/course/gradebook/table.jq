# Tables, as the program of the appendix "The gradebook" prints them, and text.

def printable: explode | map(if . < 32 or (. >= 127 and . < 160) then 63 else . end) | implode;
def refuse($where; $complaint): "\($where): \($complaint | printable)\n" | halt_error(1);
def filled: select(. != null and . != "");
def lines: split("\n")[] | rtrimstr("\r") | filled;
def fields: lines | split("\t");

# Columns are found whatever the case of their names.
def has_column($name): any(.header[]; ascii_downcase == ($name | ascii_downcase));
def demand($name):
    if has_column($name) then . else refuse(.path; "there is no column named \($name)") end;

# The rows that are not empty.
def records:
    . as $table
    | (.header | map(ascii_downcase) | to_entries | map({(.value): .key}) | add) as $places
    | .rows[]
    | select(any(.cells[]; . != ""))
    | . + {$places, problems: $table.problems, where: "\($table.path), line \(.line)"};

def cell($name): .places[$name | ascii_downcase] as $j | if $j then .cells[$j] else "" end;

# From version 1.7, jq prints a number as it was written, such as 12.0, until it does a sum.
def plain: . + 0;

# It is null if the cell is empty.
def number($name):
    .places[$name] as $j
    | if .cells[$j] == "" then null
      elif .problems[$j] then refuse(.where | sub(", line \\d+$"; ""); .problems[$j])
      else (.values[$j] // refuse(.where; "\(.cells[$j]) is not a number")) | plain end;

def rounded($places): . * pow(10; $places) | round / pow(10; $places);
def shown: if . == null then "" else rounded(8) | tostring end;

# An apostrophe stops a spreadsheet from taking text for a formula.
def guarded: if .[:1] | IN("=", "+", "-", "@", "\t", "\r") then "'" + . else . end;
def unguarded: if .[:1] == "'" and (.[1:] | . != guarded) then .[1:] else . end;
def csv: map(guarded | if test("[,;\t\"\r\n]") then [.] | @csv else . end) | join(",");
