-- Finds the chunks that an equation or a box names with code= and test=.

local problems = require 'read.problems'

local ties = {}

-- For each label, the places of the chunks `code` and `test`.
function ties.gather(chapters, index)
  local tied = {}
  for _, chapter in ipairs(chapters) do
    for _, label in ipairs(chapter.labels) do
      for role, name in pairs(label.ties or {}) do
        local chunk, definitions = index.names[name], index.definitions[name]
        if not chunk and not definitions then
          problems.report(chapter, '#' .. label.id, 'no chunk, function or test is named ' .. name)
        end
        tied[label.id] = tied[label.id] or {}
        tied[label.id][role] = chunk and chunk.definitions[1]
          or definitions and definitions[1].chunk
      end
    end
  end
  return tied
end

-- The names that an element gives. noweb has turned their [[...]] into quoted code.
function ties.named_by(chapter, element)
  local names = {}
  for key, value in pairs(element.attributes) do
    if key == 'code' or key == 'test' then
      names[key] = value:gsub('`(.-)`', '[[%1]]'):gsub('%s+', ' ')
    elseif key ~= 'title' then
      problems.report(chapter, '#' .. element.identifier,
        ('%s= means nothing here; use code= or test='):format(key))
    end
  end
  return names
end

return ties
