-- Gathers the labels, and checks what refers to them: @eq:name and its kin, links
-- between guides, and citations.

local problems = require 'read.problems'
local store = require 'store'
local util = require 'util'

local references = {}

-- Each reference is a list of ids. One to the bibliography keeps its whole `form`.
function references.collect(chapter)
  local cited, links = pandoc.List(), pandoc.List()
  chapter.blocks:walk{
    Cite = function(element)
      local ids = element.citations:map(function(citation) return citation.id end)
      local form = not ids[1]:find(':') and store.pack_inlines{element} or nil
      cited:insert({ids = ids, form = form, words = form and pandoc.utils.stringify(element)})
    end,
    Link = function(element)
      if util.label_in(element.target) then links:insert(element.target) end
    end,
  }
  return cited, links
end

function references.gather(chapters)
  local labels, home = {}, {}
  for _, chapter in ipairs(chapters) do
    for _, label in ipairs(chapter.labels) do
      local id, earlier = label.id, home[label.id]
      if earlier then
        problems.report(chapter, '#' .. id, ('label %s is already used in %s')
          :format(id, earlier.file), earlier == chapter and 2 or 1)
      end
      labels[id], home[id] = label, chapter
    end
  end
  return labels
end

function references.check(chapter, labels, keys)
  for _, reference in ipairs(chapter.references) do
    for _, id in ipairs(reference.ids) do
      if not labels[id] and not keys[id] then
        problems.report(chapter, '@' .. id, id:find(':') and 'no label named ' .. id
          or 'no entry ' .. id .. ' in book/references.bib')
      elseif labels[id] and #reference.ids > 1 then
        problems.report(chapter, '@' .. id, 'a cross-reference must stand alone in its brackets')
      end
    end
  end
  for _, target in ipairs(chapter.links) do
    if not labels[util.label_in(target)] then
      problems.report(chapter, target, 'link to nothing in the book: ' .. target)
    end
  end
end

return references
