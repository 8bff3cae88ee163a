-- Exercises, as LaTeX: the statement stays, and the rest goes to the back.

local text = require 'latex.text'
local util = require 'util'

local exercises = {}

-- Runs a label into the first paragraph, or above it if there is none.
local function labelled(label, content)
  local opening = text.inline('\\runin{%s}', label)
  if content[1] and content[1].t == 'Para' then
    content[1] = pandoc.Para(util.join({opening}, content[1].content))
    return content
  end
  return util.join({pandoc.Para{opening}}, content)
end

-- Returns the chapter's blocks, and appends to `answers`.
function exercises.render(content, answers)
  return content:walk{Div = util.by_class{exercise = function(div)
    local about = div.attributes
    local title = text.inlines(util.phrase(about.title))
    local statement = pandoc.List{text.block('\\exercise{%s}{%s}{%s}{%s, %s}{%s}',
      div.identifier, about.number, title, about.kind, about.difficulty, about.command or '')}
    answers:insert(text.block('\\answer{%s}{%s}{%s}', div.identifier, about.number, title))
    for _, block in ipairs(div.content) do
      if util.is(block, 'hint') then
        answers:extend(labelled((block.attributes.title or 'Hint') .. '.', block.content))
      elseif util.is(block, 'answer') then
        answers:extend(labelled('Answer.', block.content))
      else
        statement:insert(block)
      end
    end
    return statement
  end}}
end

return exercises
