-- The text of the front page, from book/front.md.

local blocks = require 'html.blocks'
local linked = require 'linked'
local util = require 'util'

local front = {source = util.slurp('book/front.md') or ''}

-- A list of titles becomes the preface's routes that have them.
local function routes(div)
  local by_title = {}
  linked.blocks(linked.index.outline[1]):walk{Div = util.by_class{route = function(route)
    by_title[pandoc.utils.stringify(route.content[1])] = route
  end}}
  div.content = div.content[1].content:map(function(item)
    local title = pandoc.utils.stringify(item)
    return by_title[title] or util.stop('book/front.md: the preface has no route called ' .. title)
  end)
  return div
end

function front.blocks()
  return blocks.render(util.markdown(front.source):walk{Div = function(div)
    local name = div.identifier:match('^live:(.+)')
    if name then
      div.classes, div.attributes.name = {'live'}, name
      return div
    end
    return util.is(div, 'routes') and routes(div) or nil
  end})
end

return front
