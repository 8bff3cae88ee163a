-- Does all that needs only one chapter, and keeps the outcome under a key made from
-- everything that it depends on. What the rest of the book must know is returned.

local boxes = require 'read.boxes'
local chunks = require 'read.chunks'
local exercises = require 'read.exercises'
local floats = require 'read.floats'
local maths = require 'read.maths'
local needs = require 'read.needs'
local numbering = require 'read.numbering'
local problems = require 'read.problems'
local references = require 'read.references'
local results = require 'read.results'
local search = require 'read.search'
local sources = require 'read.sources'
local store = require 'store'
local terms = require 'read.terms'
local util = require 'util'

local chapters = {}

local setting = pandoc.utils.sha1(table.concat(util.words('WEAVER'):map(util.slurp))
  .. tostring(PANDOC_VERSION))

local function outline(chapter)
  local sections = pandoc.List()
  for _, block in ipairs(chapter.blocks) do
    if block.t == 'Header' and block.level == 2 then sections:insert(block.identifier) end
  end
  return {
    page = chapter.page, file = chapter.file, kind = chapter.kind, number = chapter.number,
    noun = chapter.noun, online = chapter.online, part = chapter.part,
    title = store.pack_inlines(chapter.blocks[1].content), sections = sections,
  }
end

local function keep_blocks(chapter)
  store.write(('build/book/chapters/%s.json'):format(chapter.page), store.pack(chapter.blocks))
end

local function read(chapter)
  sources.parse(chapter)
  boxes.prepare(chapter)
  results.insert(chapter)
  maths.prepare(chapter)
  floats.prepare(chapter)
  exercises.prepare(chapter)
  local facts = {file = chapter.file, order = chapter.order,
    id = chapter.labels[1].id, labels = numbering.assign(chapter)}
  facts.references, facts.links = references.collect(chapter)
  facts.needs, facts.routes = needs.declare(chapter), needs.routes(chapter)
  facts.glossary = terms.take_glossary(chapter)
  facts.marks = terms.mark(chapter)
  facts.chunks = chunks.locate(chapter)
  facts.outline = outline(chapter)
  facts.outline.routes = facts.routes
  facts.digest = pandoc.utils.sha1(setting .. store.text(facts))
  facts.search = search.entries(chapter)
  keep_blocks(chapter)
  return not problems.any() and facts or nil
end

local drawn = {fig = util.words('FIGURES'), live = util.words('LIVE_FIGURES')}

-- Whether each figure that the chapter shows can be drawn.
local function shown(chapter)
  local found = pandoc.List()
  for kind, name in chapter.text:gmatch('#(%l+):([^%s}]+)') do
    if drawn[kind] then found:insert(drawn[kind]:includes(name)) end
  end
  return found
end

-- The result is nil once there is a problem. Its `digest` is of all but the prose.
function chapters.read(chapter)
  local inputs = store.text{setting, chapter, shown(chapter)} .. results.named_in(chapter.text)
  return store.cached('chapters/' .. chapter.page, pandoc.utils.sha1(inputs),
    function() return read(chapter) end)
end

-- A page of the back matter that has no source of its own.
function chapters.made(place, page, title, content)
  local chapter = {page = page, kind = 'back', number = '',
    blocks = {pandoc.Header(1, title, {id = 'ch:' .. page}), content}}
  keep_blocks(chapter)
  return {
    key = pandoc.utils.sha1(setting .. store.pack(chapter.blocks)),
    order = sources.order('back', place), outline = outline(chapter), search = '',
  }
end

return chapters
