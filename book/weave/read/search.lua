-- What the search box knows of the prose, as items of a JSON list. Each is
--
--   [kind, address, title, text, the id of what it lies in]
--
-- A page, section or exercise has its text. A box, number, symbol, term or mark for the
-- index is a name for a place. A symbol's address has no page: its id says enough.

local plain = require 'read.plain'
local util = require 'util'

local search = {}
local UNSEARCHED = {Header = true, CodeBlock = true, live = true, needs = true}

-- A term's names lead to where it is defined, and any other subject's to its marks.
function search.terms(subjects, labels)
  local entries = pandoc.List()
  local function add(kind, mark, name, text)
    entries:insert(util.json_list{
      kind, labels[mark.id].page .. '.html#' .. mark.id, name.plain, text or '', mark.within})
  end
  for _, subject in ipairs(subjects) do
    if subject.entry then add('term', subject.home, subject.name, subject.entry.plain) end
    for _, term in ipairs(subject.see) do
      add('synonym', term.home, subject.name, term.name.plain .. '. ' .. term.entry.plain)
    end
    for _, mark in ipairs(subject.marks) do
      if mark ~= subject.home then add('mark', mark, subject.name) end
    end
  end
  return table.concat(entries)
end

-- The rows of the table of notation: symbols, their meaning, and where they are introduced.
-- Plain letters would match too much.
local function symbols(blocks, add)
  for _, row in ipairs(pandoc.utils.to_simple_table(blocks:find_if(function(block)
    return block.t == 'Table'
  end)).rows) do
    local id = row[3][1].content[1].citations[1].id
    row[1][1]:walk{Math = function(symbol)
      local name = plain.formula(symbol.text)
      if name:find('[\128-\255]') then
        add('symbol', '#' .. id, name, plain.text(row[2][1].content), id)
      end
    end}
  end
end

function search.entries(chapter)
  local entries, words, top, section, within = pandoc.List(), nil, '', nil, nil
  local function add(kind, address, title, text, parent)
    entries:insert({kind, address, title, {text}, parent})
    return entries[#entries][4]
  end
  local function gather(para) words[#words + 1] = pandoc.utils.stringify(para) end

  for _, block in ipairs(chapter.blocks:walk(plain.filter)) do
    local id, about = block.identifier, block.attributes
    local address = id and chapter.page .. '.html#' .. id
    if block.t == 'Header' then
      words = add(block.level == 1 and 'page' or 'section', address,
        about.number .. ' ' .. pandoc.utils.stringify(block), nil,
        block.level > 2 and section or top)
      top, section, within = block.level == 1 and id or top, block.level < 3 and id or section, id
    elseif util.is(block, 'exercise') then
      words = add('exercise', address, ('Exercise %s %s (%s)')
        :format(about.number, plain.text(util.phrase(about.title)), id:sub(4)), nil, top)
    elseif util.is(block, 'box') then
      add('box', address, ('%s %s %s')
        :format(about.noun, about.number, pandoc.utils.stringify(block.content[1])), nil, within)
    end
    if block.t == 'Para' then
      gather(block)
    elseif not UNSEARCHED[block.t == 'Div' and block.classes[1] or block.t] then
      block:walk{Para = gather, Plain = gather}
    end
  end
  for _, label in ipairs(chapter.labels) do
    if label.id:find('^eq:') or label.id:find('^fig:') or label.id:find('^tbl:') then
      add('number', chapter.page .. '.html#' .. label.id, label.noun .. ' ' .. label.number,
        nil, top)
    end
  end
  if chapter.page == 'notation' then symbols(chapter.blocks, add) end
  return table.concat(entries:map(function(entry)
    entry[4] = table.concat(entry[4], ' ')
    return util.json_list(entry)
  end))
end

return search
