-- A pandoc filter for an assignment's statement. It expands the book's shorthands
-- and references, and adds the rubric. KIT is the folder of course/kit.sh.

local manifest = require 'manifest'
local maths = require 'read.maths'
local util = require 'util'

local function rows_of(name)
  local rows = pandoc.List()
  for line in io.lines(os.getenv('KIT') .. '/' .. name) do rows:insert(util.split(line, '\t')) end
  return rows
end

local labels = {}
for _, label in ipairs(manifest.label) do labels[label.id] = label.name end

local function cite(element)
  local id = element.citations[1].id
  return pandoc.Str(labels[id] or error('the book has no label named ' .. id, 0))
end

local function formula(element)
  element.text = maths.expand(element.text)
  return element
end

local function rubric()
  local function cells(texts)
    return pandoc.List(texts):map(function(words) return {pandoc.Plain(words)} end)
  end
  local rows = rows_of('parts'):map(function(row)
    return cells{pandoc.Code(row[1]), row[2], row[4] or '', row[3]}
  end)
  local left = pandoc.AlignLeft
  return pandoc.utils.from_simple_table(pandoc.SimpleTable({},
    {left, left, left, pandoc.AlignRight},
    {0, 0, 0, 0}, cells{'Part', 'Kind', 'Task', 'Points'}, rows))
end

function Pandoc(document)
  document = document:walk{Cite = cite, Math = formula}
  document.blocks:extend{pandoc.Header(1, 'Marks'), rubric(),
    pandoc.Para{pandoc.Code('README.txt'),
      pandoc.Str(' says how to check your work and hand it in.')}}
  return document
end
