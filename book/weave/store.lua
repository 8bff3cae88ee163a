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

function store.save(name, value)
  store.write('build/book/' .. name .. '.lua', 'return ' .. store.text(value))
end

-- Sequences come back as pandoc's lists. The result is nil if there is no file.
function store.load(name)
  local text = util.slurp('build/book/' .. name .. '.lua')
  local function list(items) return #items > 0 and pandoc.List(items) or items end
  return text and assert(load(text, name, 't', {L = list}))()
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
