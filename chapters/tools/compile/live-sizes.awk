# From the outline of each figure's first scene, the rule that lets live.css keep room
# for it.

/^\[\["scene"/ {
    split($0, quoted, "\"")
    panels = gsub(/\["panel"/, "")
    controls = gsub(/\["(slider|choice)"/, "")
    printf ".live[data-name=\"%s\"] { --panels: %d; --controls: %d; --control-pairs: %d; }\n",
        quoted[4], panels, controls, int((controls + 1) / 2)
}
