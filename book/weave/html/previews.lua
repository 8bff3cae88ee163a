-- For each page, a script that holds whatever a reference to it can show in place.

local util = require 'util'

local previews = {}
local KINDS = {'eq', 'def', 'thm', 'alg', 'gloss'}

-- The element whose opening tag holds a position.
local function element_at(html, position)
  local start = position
  while html:sub(start, start) ~= '<' do start = start - 1 end
  local tags, depth, finish = '<(/?)' .. html:match('%a+', start) .. '%f[ >][^>]*>()', 0, start
  repeat
    local closing
    closing, finish = html:match(tags, finish)
    depth = depth + (closing == '' and 1 or -1)
  until depth == 0
  return html:sub(start, finish - 1)
end

function previews.script(page, html)
  local items = pandoc.List()
  for _, kind in ipairs(KINDS) do
    local opening = ' id="' .. kind .. ':'
    local position = html:find(opening, 1, true)
    while position do
      local id = html:match('"(.-)"', position)
      items:insert(util.json_list{page .. '.html#' .. id, element_at(html, position)})
      position = html:find(opening, position + 1, true)
    end
  end
  return ('window.previews.push(\n%s);\n'):format(table.concat(items))
end

return previews
