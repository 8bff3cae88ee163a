-- A pandoc reader for noweb's markup of the whole book. It reads each chapter that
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

local TITLES = {
  glossary = 'Glossary', bibliography = 'Bibliography', subjects = 'Index of subjects',
  chunks = 'Index of chunks', identifiers = 'Index of identifiers',
}

local function made(place, page, content)
  return chapters.made(place, page, TITLES[page], content)
end

function Reader(input)
  local all = sources.list(tostring(input)):map(chapters.read)
  problems.stop_if_any()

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
  all:extend{
    made('5a', 'glossary', subjects.glossary(terms)),
    made('6', 'bibliography', bibliography),
    made('7', 'subjects', subjects.index(terms)),
    made('8', 'chunks', indexes.of_chunks(index)),
    made('9', 'identifiers', indexes.of_identifiers(index)),
  }
  table.sort(all, function(a, b) return a.order < b.order end)
  index.outline = all:map(function(chapter) return chapter.outline end)
  store.save('index', {
    index = index,
    key = pandoc.utils.sha1(store.text(index)),
    keys = all:map(function(chapter) return chapter.key end),
    search = all:map(function(chapter) return chapter.search end)
      .. {search.terms(terms, index.labels)},
  })
  return pandoc.Pandoc{}
end
