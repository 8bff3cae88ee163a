-- Links that land on a name within a chunk. The name's id is the chunk's, a slash and itself.

local linked = require 'linked'

local anchors = {}

local chunks = {}
for _, chunk in ipairs(linked.index.chunks) do chunks[chunk.id] = chunk end

-- Where a name stands in a chunk, or the chunk itself if it is no identifier.
function anchors.address(id, name)
  local chunk = chunks[id]
  return ('%s.html#%s%s'):format(chunk.page, id, (chunk.anchors or {})[name] and '/' .. name or '')
end

function anchors.link(link)
  local name = link.attributes.anchor
  if not name then return nil end
  link.target, link.attributes.anchor = anchors.address(link.target:sub(2), name), nil
  return link
end

-- Gives the names their ids, in a chunk's highlighted code.
function anchors.place(id, html)
  if not chunks[id].anchors then return html end
  local lines = {}
  for line in (html .. '\n'):gmatch('([^\n]*)\n') do lines[#lines + 1] = line end
  for name, n in pairs(chunks[id].anchors) do
    lines[n] = lines[n]:gsub('(>[^<>]-)%f[%w_]' .. name .. '%f[^%w_]',
      ('%%1<span class="anchor" id="%s/%s">%s</span>'):format(id, name, name), 1)
  end
  return table.concat(lines, '\n')
end

return anchors
