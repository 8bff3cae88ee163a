-- Finds where each chunk of code stands, what uses it, and which files it ends in.

local util = require 'util'

local chunks = {}

-- Notes each definition's page and section, and whether it is printed.
function chunks.locate(chapter)
  local section = chapter.number
  local function each(blocks, action)
    blocks:walk{
      traverse = 'topdown',
      Header = function(header)
        if header.level == 2 then section = header.attributes.number end
      end,
      Inlines = function(inlines) return inlines, false end,
      CodeBlock = function(code)
        local index = tonumber(code.attributes.index)
        if code.classes:includes('chunk') then action(chapter.chunks[index]) end
      end,
    }
  end
  each(chapter.blocks, function(chunk)
    chunk.page, chunk.section, chunk.online = chapter.page, section, chapter.online
  end)
  chapter.blocks:walk{Div = function(div)
    if util.is(div, 'routine') then each(div.content, function(chunk) chunk.online = true end) end
  end}
  return chapter.chunks
end

local function add_files(all, names, name, files)
  if #names[name].users == 0 and not files:includes(name) then files:insert(name) end
  for _, user in ipairs(names[name].users) do add_files(all, names, all[user].name, files) end
  return files
end

-- Returns every definition, and for each name its `definitions` and `users`, as
-- places in that list, and its `files`.
function chunks.gather(chapters)
  local all, names, ids = pandoc.List(), {}, {}
  for _, chapter in ipairs(chapters) do all:extend(chapter.chunks) end
  for place, chunk in ipairs(all) do
    names[chunk.name] = names[chunk.name] or {definitions = pandoc.List(), users = pandoc.List()}
    names[chunk.name].definitions:insert(place)
    local slug = chunk.name:gsub('%W+', '-'):gsub('^-', ''):gsub('-$', '')
    ids[slug] = (ids[slug] or 0) + 1
    chunk.id = 'chunk:' .. slug .. (ids[slug] > 1 and ':' .. ids[slug] or '')
  end
  for place, chunk in ipairs(all) do
    for _, name in ipairs(chunk.uses) do
      if not names[name].users:includes(place) then names[name].users:insert(place) end
    end
  end
  for name, entry in pairs(names) do entry.files = add_files(all, names, name, pandoc.List()) end
  return all, names
end

return chunks
