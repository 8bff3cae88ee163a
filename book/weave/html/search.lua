-- The script that holds everything that can be searched for: what read/search.lua found
-- in the prose, the names of the code, and the pages that have no source.

local anchors = require 'html.anchors'
local identifiers = require 'read.identifiers'
local linked = require 'linked'
local plain = require 'read.plain'
local store = require 'store'
local util = require 'util'

local search = {}

function search.script()
  local index, entries = linked.index, pandoc.List()
  local function add(kind, chunk, name)
    local file = index.names[chunk.name].files[1]
    entries:insert(util.json_list{kind, anchors.address(chunk.id, name), name,
      file == name and '' or file, ''})
  end
  for name, definitions in pairs(index.definitions) do
    add('identifier', identifiers.find(index, name) or index.chunks[definitions[1].chunk], name)
  end
  for name, entry in pairs(index.names) do
    add('chunk', index.chunks[entry.definitions[1]],
      (name:gsub('%[%[(.-)%]%]', '%1'):gsub('%$(.-)%$', plain.formula)))
  end
  for _, page in ipairs(index.outline) do
    if not page.file then
      entries:insert(util.json_list{'page', ('%s.html#ch:%s'):format(page.page, page.page),
        plain.text(store.unpack_inlines(page.title)), '', ''})
    end
  end
  table.sort(entries)
  return ('window.searchIndex = [\n%s%s];\n')
    :format(table.concat(linked.search), table.concat(entries))
end

return search
