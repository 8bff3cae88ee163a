-- Finds the chunks that an equation or a box names with code= and test=.

local problems = require 'read.problems'

local ties = {}

-- Tests and static functions may share a name. The chapter's own is then meant.
local function defining(index, name, page)
  local definitions = index.definitions[name]
  return definitions and (definitions:find_if(function(definition)
    return index.chunks[definition.chunk].page == page
  end) or definitions[1]).chunk
end

-- For each label, the places of the chunks `code` and `test`.
function ties.gather(chapters, index)
  local tied = {}
  for _, chapter in ipairs(chapters) do
    for _, label in ipairs(chapter.labels) do
      for role, name in pairs(label.ties or {}) do
        local chunk = index.names[name]
        local place = chunk and chunk.definitions[1] or defining(index, name, label.page)
        if not place then
          problems.report(chapter, '#' .. label.id, 'no chunk, function or test is named ' .. name)
        end
        tied[label.id] = tied[label.id] or {}
        tied[label.id][role] = place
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
