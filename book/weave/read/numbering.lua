-- Gives each heading and labelled block of a chapter its `number` from the manifest,
-- and an entry in the list of labels returned.

local boxes = require 'read.boxes'
local problems = require 'read.problems'
local store = require 'store'
local ties = require 'read.ties'
local util = require 'util'

local numbering = {}

function numbering.assign(chapter)
  local labels, slugs, by_id = pandoc.List(), {}, {}
  local sections = chapter.labels:filter(function(label) return label.noun == 'Section' end)
  for _, label in ipairs(chapter.labels) do by_id[label.id] = label end

  local recorded, enclosing = {}, nil

  local function record(element, noun, number)
    local id = element.identifier
    local label = {id = id, noun = noun, number = number, page = chapter.page,
      online = chapter.online}
    if element.t == 'Header' then label.title = store.pack_inlines(element.content) end
    if boxes.kind(id) or id:find('^eq:') then label.ties = ties.named_by(chapter, element) end
    if boxes.kind(id) then
      label.title = store.pack_inlines(element.content[1].content)
      element:walk{Span = function(span) (recorded[span.identifier] or {}).box = id end}
      element.attributes.noun = noun
    end
    -- A subsection has no number, and is cited by that of what it lies in.
    if element.t == 'Header' and element.level > 2 then
      label.noun, label.number = enclosing.noun, enclosing.number
    elseif element.t == 'Header' then
      enclosing = label
    end
    labels:insert(label)
    recorded[id] = label
    element.attributes.number = number
    return element
  end

  local function heading(header)
    if header.level == 1 then return record(header, chapter.noun, chapter.number) end
    local words = pandoc.utils.stringify(header)
    local section = header.level == 2 and table.remove(sections, 1)
    if section == nil or section and section.id ~= header.identifier then
      problems.report(chapter, words, 'a section is one line that starts with ##')
    end
    if header.identifier == '' then
      local slug = util.slug(words)
      slugs[slug] = (slugs[slug] or 0) + 1
      header.identifier = chapter.page .. '-' .. slug .. (slugs[slug] > 1 and slugs[slug] or '')
    end
    return record(header, 'Section', section and section.number or '')
  end

  local function labelled(element)
    local id = element.identifier
    if not id:find('^%a+:') or id:find('^live:') then return nil end
    if by_id[id] then return record(element, by_id[id].noun, by_id[id].number) end
    problems.report(chapter, '#' .. id, 'a numbered block opens as in ::: {#fig:name alt="..."}')
  end

  chapter.blocks = chapter.blocks:walk{Header = heading, Div = labelled, Span = labelled}
  return labels
end

return numbering
