-- A pandoc reader for noweb's markup of the whole book. It reads each chapter that
-- has changed, and then makes the index that joins them, or stops with the file and
-- line of each problem. linked.lua puts the two together for an edition.

local chapters = require 'read.chapter'
local chunks = require 'read.chunks'
local citations = require 'read.citations'
local equations = require 'read.equations'
local identifiers = require 'read.identifiers'
local indexes = require 'read.indexes'
local problems = require 'read.problems'
local references = require 'read.references'
local sources = require 'read.sources'
local store = require 'store'

function Reader(input)
  local all = sources.list(tostring(input)):map(chapters.read)
  problems.stop_if_any()

  local index = {labels = references.gather(all)}
  index.chunks, index.names = chunks.gather(all)
  index.definitions = identifiers.gather(index)
  index.equations = equations.gather(index)
  local keys = citations.keys()
  for _, chapter in ipairs(all) do references.check(chapter, index.labels, keys) end
  problems.stop_if_any()

  local bibliography
  index.citations, bibliography = citations.format(all, index.labels)
  all:extend{
    chapters.made('6', 'bibliography', 'Bibliography', bibliography),
    chapters.made('8', 'chunks', 'Index of chunks', indexes.of_chunks(index)),
    chapters.made('9', 'identifiers', 'Index of identifiers', indexes.of_identifiers(index)),
  }
  table.sort(all, function(a, b) return a.order < b.order end)
  index.outline = all:map(function(chapter) return chapter.outline end)
  store.save('index', {
    index = index,
    key = pandoc.utils.sha1(store.text(index)),
    keys = all:map(function(chapter) return chapter.key end),
    search = all:map(function(chapter) return chapter.search end),
  })
  return pandoc.Pandoc{}
end
