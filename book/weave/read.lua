-- A pandoc reader for the book that the manifest lists. It reads each chapter that
-- has changed, and then makes the index that joins them, or stops with the file and
-- line of each problem. linked.lua puts the two together for an edition.

local chapters = require 'read.chapter'
local chunks = require 'read.chunks'
local citations = require 'read.citations'
local identifiers = require 'read.identifiers'
local indexes = require 'read.indexes'
local needs = require 'read.needs'
local problems = require 'read.problems'
local references = require 'read.references'
local search = require 'read.search'
local sources = require 'read.sources'
local store = require 'store'
local subjects = require 'read.subjects'
local ties = require 'read.ties'
local util = require 'util'

local TITLES = {
  glossary = 'Glossary', bibliography = 'Bibliography', subjects = 'Index of subjects',
  chunks = 'Index of chunks', identifiers = 'Index of identifiers',
}

local FOR_CITATIONS = pandoc.List{
  'book/metadata.yaml', 'book/references.bib', 'book/templates/citations.csl',
}

local function made(place, page, content)
  return chapters.made(place, page, TITLES[page], content)
end

local function in_order(pages)
  table.sort(pages, function(a, b) return a.order < b.order end)
  return pages
end

-- The index, and the pages that are made from it. Most edits to prose change neither.
local function join(all)
  local index = {labels = references.gather(all)}
  index.chunks, index.names = chunks.gather(all)
  index.definitions = identifiers.gather(index)
  index.ties = ties.gather(all, index)
  needs.check(all, index.labels)
  local terms = subjects.gather(all, index.labels)
  for page, title in pairs(TITLES) do
    index.labels['ch:' .. page] = {page = page, number = '', title = store.pack_inlines(title)}
  end
  local keys = citations.keys()
  for _, chapter in ipairs(all) do references.check(chapter, index.labels, keys) end
  problems.stop_if_any()

  local bibliography
  index.citations, bibliography = citations.format(all, index.labels)
  local back = pandoc.List{
    made('5a', 'glossary', subjects.glossary(terms)),
    made('6', 'bibliography', bibliography),
    made('7', 'subjects', subjects.index(terms)),
    made('8', 'chunks', indexes.of_chunks(index)),
    made('9', 'identifiers', indexes.of_identifiers(index)),
  }
  index.outline = in_order(all .. back):map(function(chapter) return chapter.outline end)
  return {index = index, digest = pandoc.utils.sha1(store.text(index)), back = back,
    search = search.terms(terms, index.labels)}
end

function Reader()
  local all = pandoc.List()
  for _, source in ipairs(sources.list()) do
    all[#all + 1] = chapters.read(source)
  end
  problems.stop_if_any()

  local inputs = all:map(function(chapter) return chapter.digest end)
    .. FOR_CITATIONS:map(util.slurp)
  local joined = store.cached('joined', pandoc.utils.sha1(table.concat(inputs)),
    function() return join(all) end)
  all = in_order(all .. joined.back)
  store.save('index', {
    key = joined.digest,
    keys = all:map(function(chapter) return chapter.key end),
    search = all:map(function(chapter) return chapter.search end) .. {joined.search},
  })
  return pandoc.Pandoc{}
end
