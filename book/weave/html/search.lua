-- The script that holds everything that can be searched for.

local identifiers = require 'read.identifiers'
local linked = require 'linked'
local util = require 'util'

local search = {}

function search.script()
  local index, entries = linked.index, pandoc.List()
  local function add(chunk, title, kind)
    entries:insert(util.json_list{chunk.page .. '.html#' .. chunk.id, title, kind, ''})
  end
  for name in pairs(index.definitions) do
    local chunk = identifiers.find(index, name)
    if chunk then add(chunk, name, 'Defined in ' .. index.names[chunk.name].files[1]) end
  end
  for name, entry in pairs(index.names) do
    add(index.chunks[entry.definitions[1]], (name:gsub('%[%[(.-)%]%]', '%1')), 'A chunk of code')
  end
  table.sort(entries)
  return ('window.searchIndex = [\n%s%s];\n')
    :format(table.concat(linked.search), table.concat(entries))
end

return search
