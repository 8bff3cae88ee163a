-- Reads book/equations.txt, which ties an equation to its code and to its test.

local problems = require 'read.problems'
local util = require 'util'

local equations = {}
local SOURCE = {file = 'book/equations.txt'}

-- For each label, the places of the chunks `code` and `test`.
function equations.gather(index)
  local tied = {}
  for number, line in ipairs(util.split(util.slurp(SOURCE.file) or '', '\n')) do
    local function place_of(name)
      local chunk, definitions = index.names[name], index.definitions[name]
      if name ~= '' and not chunk and not definitions then
        problems.report_line(SOURCE, number, 'no chunk, function or test is named ' .. name)
      end
      return chunk and chunk.definitions[1] or definitions and definitions[1].chunk
    end
    local id, code, test = line:match('^(%S+) *| *(.-) *| *(%S*)$')
    if id and index.labels[id] then
      tied[id] = {code = place_of(code), test = place_of(test)}
    elseif line:find('^[^#]') then
      problems.report_line(SOURCE, number,
        'a line needs a label that exists, its code and its test')
    end
  end
  return tied
end

return equations
