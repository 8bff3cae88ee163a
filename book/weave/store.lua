-- Keeps Lua tables and pieces of documents in build/book, between runs and stages.

local util = require 'util'

local store = {}

local function serialise(value, out)
  if type(value) ~= 'table' then
    out[#out + 1] = ('%q'):format(value)
    return out
  end
  local keys = {}
  for key in pairs(value) do
    if type(key) == 'string' then keys[#keys + 1] = key end
  end
  table.sort(keys)
  out[#out + 1] = 'L{'
  for _, item in ipairs(value) do table.insert(serialise(item, out), ',') end
  for _, key in ipairs(keys) do
    out[#out + 1] = ('[%q]='):format(key)
    table.insert(serialise(value[key], out), ',')
  end
  out[#out + 1] = '}'
  return out
end

-- Equal tables give equal text.
function store.text(value)
  return table.concat(serialise(value, {}))
end

-- An interrupted write leaves no file that a later run would trust.
function store.write(path, text)
  local file = assert(io.open(path .. '.part', 'w'))
  assert(file:write(text))
  assert(file:close())
  assert(os.rename(path .. '.part', path))
end

local function path_of(name)
  return 'build/book/' .. name .. '.lua'
end

function store.save(name, value)
  store.write(path_of(name), 'return ' .. store.text(value))
end

-- Sequences come back as pandoc's lists. The result is nil if there is no file.
function store.load(name)
  local text = util.slurp(path_of(name))
  local function list(items) return #items > 0 and pandoc.List(items) or items end
  return text and assert(load(text, name, 't', {L = list}))()
end

-- The table that `make` returns, which is made again only when the key has changed.
-- If `make` gives nil, nothing is kept.
function store.cached(name, key, make)
  local kept = store.load(name)
  if kept and kept.key == key then return kept end
  os.remove(path_of(name))
  kept = make()
  if kept then
    kept.key = key
    store.save(name, kept)
  end
  return kept
end

local earlier, current = {}, {}

-- Text that depends on nothing but its key, and is slow to make.
function store.scrap(key, make)
  key = pandoc.utils.sha1(tostring(PANDOC_VERSION) .. key)
  current[key] = current[key] or earlier[key] or make()
  return current[key]
end

-- Calls `make`, which may reuse the scraps that it asked for last time.
function store.keeping_scraps(name, make)
  earlier, current = store.load(name) or {}, {}
  local made = make()
  store.save(name, current)
  return made
end

function store.pack(blocks)
  return pandoc.write(pandoc.Pandoc(blocks), 'json')
end

function store.unpack(text)
  return pandoc.read(text, 'json').blocks
end

function store.pack_inlines(inlines)
  return store.pack{pandoc.Plain(inlines)}
end

function store.unpack_inlines(text)
  return store.unpack(text)[1].content
end

return store
