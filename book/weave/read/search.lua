-- What the search box knows of a chapter: for each heading and exercise, its address,
-- its title and its words, as items of a JSON list.

local util = require 'util'

local search = {}

function search.entries(chapter)
  local entries, words = pandoc.List(), nil
  local book_title = pandoc.utils.stringify(chapter.blocks[1])
  local function begin(id, title)
    words = pandoc.List()
    entries:insert({address = chapter.page .. '.html#' .. id, title = title, words = words})
  end
  for _, block in ipairs(chapter.blocks) do
    local number = block.attributes and block.attributes.number or ''
    if block.t == 'Header' then
      begin(block.identifier, number .. ' ' .. pandoc.utils.stringify(block))
    elseif util.is(block, 'exercise') then
      begin(block.identifier, ('Exercise %s %s (%s)')
        :format(number, block.attributes.title, block.identifier:sub(4)))
    end
    if block.t ~= 'Header' and not util.is(block, 'live') and not util.is(block, 'index') then
      pandoc.Div(block):walk{
        Math = function(formula) return pandoc.Str(util.plain_tex(formula.text)) end,
        Cite = function() return pandoc.Str('…') end,
      }:walk{
        Para = function(para) words:insert(pandoc.utils.stringify(para)) end,
        Plain = function(plain) words:insert(pandoc.utils.stringify(plain)) end,
      }
    end
  end
  return table.concat(entries:map(function(entry)
    return util.json_list{entry.address, entry.title, book_title, table.concat(entry.words, ' ')}
  end))
end

return search
