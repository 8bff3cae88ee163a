-- Finds the chunks that define each function, type, constant, macro and test. This
-- relies on the book's layout of C, in which a definition starts in column one.

local identifiers = {}

-- Calls note(name, position, is_static) for each definition in code that has a newline
-- at each end.
local function scan(code, note)
  for start, at, name in code:gmatch('\n([%a_][%w_ *]*[ *])()([%w_]+)%b() {') do
    if name ~= 'main' then note(name, at, start:find('^static') or start:find('^INLINE')) end
  end
  for at, name in code:gmatch('\nTEST%(()([%w_]+)%)') do note(name, at) end
  for at, name in code:gmatch('\n#define ()([%w_]+)[ (]') do note(name, at, true) end
  for at, name in code:gmatch('\n} ()([%w_]+);') do note(name, at, true) end
  for start, members in code:gmatch('\ntypedef enum ()(%b{})') do
    local bare = members:gsub('/%*.-%*/', function(comment) return (' '):rep(#comment) end)
    for at, name in bare:gmatch('()(LR_[%w_]+)') do note(name, start + at - 1) end
  end
end

-- Lets links land on the name at a position in a chunk's code, by noting its line.
function identifiers.anchor(chunk, name, position)
  chunk.anchors = chunk.anchors or {}
  chunk.anchors[name] = chunk.anchors[name]
    or select(2, chunk.code:sub(1, position):gsub('\n', '')) + 1
end

local SHARED = {'^include/', '^lib/', '^command/', '/support/', '^course/', '^live/[^/]*$'}

local function is_shared(file, static)
  if static then return file:find('%.h$') ~= nil end
  return pandoc.List(SHARED):find_if(function(pattern) return file:find(pattern) end) ~= nil
end

-- For each identifier, a list of {chunk = place, shared = seen from other files?}.
function identifiers.gather(index)
  local definitions = {}
  for place, chunk in ipairs(index.chunks) do
    local file = index.names[chunk.name].files[1]
    if file:find('%.[ch]p*$') then
      scan('\n' .. chunk.code .. '\n', function(name, position, static)
        identifiers.anchor(chunk, name, position - 1)
        definitions[name] = definitions[name] or pandoc.List()
        definitions[name]:insert({chunk = place, shared = is_shared(file, static)})
      end)
    end
  end
  return definitions
end

-- The chunk that defines a name, as it is seen from a file or else from the prose.
function identifiers.find(index, name, file)
  local found
  for _, definition in ipairs(index.definitions[name] or {}) do
    local chunk = index.chunks[definition.chunk]
    if file and index.names[chunk.name].files:includes(file) then return chunk end
    found = found or definition.shared and chunk
  end
  return found or nil
end

return identifiers
