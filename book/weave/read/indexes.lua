-- The indexes of chunks and of identifiers, and the shape of every index: a list in
-- which each entry is a term and then links.

local identifiers = require 'read.identifiers'
local util = require 'util'

local indexes = {}

local function is_exercise(name)
  return name:find('^exercises/') ~= nil
end

local function link_to(chunk, role, name)
  local words = chunk.section == '' and 'Preface' or '§' .. chunk.section
  return pandoc.Link(words, '#' .. chunk.id, '',
    {class = role .. (chunk.online and ' online' or ''), anchor = name})
end

function indexes.listed(entries, note)
  table.sort(entries, function(a, b) return a.key < b.key end)
  return pandoc.Div({
    pandoc.Para(note),
    pandoc.Div(pandoc.BulletList(entries:map(function(entry)
      for _, link in ipairs(entry.links) do
        entry.term:extend{pandoc.Str(','), pandoc.Space(), link}
      end
      return {pandoc.Plain(entry.term)}
    end)), {class = 'index'}),
  })
end

function indexes.of_chunks(index)
  local entries = pandoc.List()
  for name, entry in pairs(index.names) do
    if not is_exercise(name) then
      entries:insert({
        key = (#entry.users > 0 and 'a' or 'b') .. name:gsub('[][]', ''):lower() .. ' ' .. name,
        term = util.chunk_title(name, entry),
        links = entry.definitions:map(function(place)
          return link_to(index.chunks[place], 'place')
        end),
      })
    end
  end
  return indexes.listed(entries,
    'Where each chunk is defined. Those that are whole files come last.')
end

function indexes.of_identifiers(index)
  local entries, by_name = pandoc.List(), {}
  for name in pairs(index.definitions) do
    local chunk = name:lower():find('^lr_') and identifiers.find(index, name)
    if chunk then
      by_name[name] = {key = name:lower() .. ' ' .. name, term = pandoc.List{pandoc.Code(name)},
        links = pandoc.List{link_to(chunk, 'definition', name)}, last = chunk, home = chunk}
      entries:insert(by_name[name])
    end
  end
  for _, chunk in ipairs(index.chunks) do
    local code = (chunk.online or is_exercise(chunk.name)) and '' or chunk.code
    for position, name in code:gmatch('()([%w_]+)') do
      local entry = by_name[name]
      if entry and chunk ~= entry.home and chunk.section ~= entry.last.section
          and #entry.links < 5 then
        identifiers.anchor(chunk, name, position)
        entry.links:insert(link_to(chunk, 'place', name))
        entry.last = chunk
      end
    end
  end
  return indexes.listed(entries,
    "The library's names. A definition is in bold, and the first few uses follow.")
end

return indexes
