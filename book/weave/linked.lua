-- The book as read.lua left it, for an edition. A chapter's blocks come with every
-- reference resolved, and with each chunk as
--
--   Div.chunk   with the attributes `files`, `continues`, `first`, `place`, `names`
--     Plain       its name
--     CodeBlock   its code, in which reference number N reads CHUNK_N_
--     Plain       those references, as links
--     Plain       links of class defined, continued and used
--
-- A link's class is `online` if the target is left out of print. The title of a link
-- to a chunk is the section that holds it, and its `anchor` is the name that is meant there.

local identifiers = require 'read.identifiers'
local store = require 'store'
local util = require 'util'

local linked = store.load('index')
local index = store.load('joined').index
linked.index = index

local function title_of(name)
  return util.chunk_title(name, index.names[name])
end

local function link_to(chunk, role, content, name)
  return pandoc.Link(content or title_of(chunk.name), '#' .. chunk.id, chunk.section,
    {class = role .. (chunk.online and ' online' or ''), anchor = name})
end

-- "name=id" for each identifier that another chunk defines. A name that is not the
-- library's counts only where it is called, since it may also be a variable.
local function names_in(chunk, file)
  local names, seen = pandoc.List(), {}
  for name, after in chunk.code:gmatch('([%a_][%w_]*)(%(?)') do
    local wanted = not seen[name] and (after == '(' or name:lower():find('^lr_'))
    local home = wanted and identifiers.find(index, name, file)
    if home and home ~= chunk then names:insert(name .. '=' .. home.id) end
    seen[name] = seen[name] or wanted
  end
  return table.concat(names, ' ')
end

function linked.chunk(place)
  local chunk = index.chunks[place]
  local entry = index.names[chunk.name]
  local first, links, uses = index.chunks[entry.definitions[1]], pandoc.List(), pandoc.List()
  if chunk ~= first then links:insert(link_to(first, 'defined')) end
  for _, later in ipairs(entry.definitions) do
    if later > place then links:insert(link_to(index.chunks[later], 'continued')) end
  end
  for _, user in ipairs(entry.users) do links:insert(link_to(index.chunks[user], 'used')) end
  for _, name in ipairs(chunk.uses) do
    uses:insert(link_to(index.chunks[index.names[name].definitions[1]], 'reference'))
  end
  return pandoc.Div({
    pandoc.Plain(title_of(chunk.name)),
    pandoc.CodeBlock(chunk.code, {class = entry.files[1]:match('%a+$')}),
    pandoc.Plain(uses),
    pandoc.Plain(links),
  }, {
    id = chunk.id, class = 'chunk', continues = chunk ~= first and 'yes' or 'no',
    files = #entry.users > 0 and table.concat(entry.files, ', ') or '',
    first = first.id, place = tostring(place), names = names_in(chunk, entry.files[1]),
  })
end

local function label_link(id, content)
  return pandoc.Link(content, '#' .. id, '', {class = index.labels[id].online and 'online' or ''})
end

-- "Equation (2.3)", or "(2.3)" if bare. What has no number goes by its title.
function linked.cite(element)
  local id = element.citations[1].id
  local label = index.labels[id]
  if not label then
    return store.unpack_inlines(index.citations[pandoc.utils.stringify(element)])
  end
  if label.number == '' then
    return label_link(id, {pandoc.Emph(store.unpack_inlines(label.title))})
  end
  local number = label.noun == 'Equation' and '(' .. label.number .. ')' or label.number
  local bare = element.citations[1].mode == 'NormalCitation'
  return label_link(id, bare and number or label.noun .. '\u{a0}' .. number)
end

-- A link that read/needs.lua left empty is given the number and title of its target.
local function resolve_link(element)
  local id = util.label_in(element.target)
  if id and #element.content == 0 then
    local label = index.labels[id]
    local title = store.unpack_inlines(label.title)
    if label.number == '' then return label_link(id, title) end
    if element.classes:includes('stop') then
      return label_link(id, util.join({pandoc.Strong(label.number), pandoc.Str('\u{a0}')}, title))
    end
    return util.join({label_link(id, label.noun .. '\u{a0}' .. label.number), pandoc.Space(),
      pandoc.Str('(')}, title, {pandoc.Str(')')})
  end
  if #element.classes > 0 then return nil end
  return id and index.labels[id] and label_link(id, element.content) or nil
end

local function identifier(code)
  local home = code.text:lower():find('^lr_') and identifiers.find(index, code.text)
  return home and link_to(home, 'identifier', {code}, code.text) or nil
end

local function ties(id)
  local links = pandoc.List()
  for _, role in ipairs{'code', 'test'} do
    local place = (index.ties[id] or {})[role]
    if place then
      links:insert(link_to(index.chunks[place], 'tie', role, index.labels[id].ties[role]))
    end
  end
  return links
end

local function equation(span)
  span.content:extend(ties(span.identifier))
  return span
end

-- A box now holds its title, its links to code and test, and its text.
local function box(div)
  div.content:insert(2, pandoc.Plain(ties(div.identifier)))
  return div
end

function linked.blocks(chapter)
  local places = pandoc.List()
  for place, chunk in ipairs(index.chunks) do
    if chunk.page == chapter.page then places:insert(place) end
  end
  return store.unpack(util.slurp(('build/book/chapters/%s.json'):format(chapter.page))):walk{
    Link = resolve_link,
    Div = util.by_class{box = box},
    Cite = linked.cite,
    Span = util.by_class{equation = equation},
    Para = function(para) return para:walk{Code = identifier} end,
    CodeBlock = function(code)
      return code.classes:includes('chunk')
        and linked.chunk(places[tonumber(code.attributes.index)])
        or nil
    end,
  }
end

return linked
