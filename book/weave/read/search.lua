-- What the search box knows of the prose: for each heading, exercise and term, its
-- address, its title and its words, as items of a JSON list.

local store = require 'store'
local util = require 'util'

local search = {}

local function without_markup(element)
  return element:walk{
    Math = function(formula) return pandoc.Str(util.plain_tex(formula.text)) end,
    Cite = function() return pandoc.Str('…') end,
  }
end

-- Each name of a term in the glossary leads to where the term is defined.
function search.terms(subjects, labels)
  local entries = pandoc.List()
  for _, subject in ipairs(subjects) do
    for _, term in ipairs(subject.entry and {subject} or subject.see) do
      entries:insert(util.json_list{
        labels[term.home.id].page .. '.html#' .. term.home.id, subject.name.words, 'Glossary',
        pandoc.utils.stringify(without_markup(store.unpack_inlines(term.entry.text))),
      })
    end
  end
  return table.concat(entries)
end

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
      without_markup(pandoc.Div(block)):walk{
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
