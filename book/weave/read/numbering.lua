-- Gives each heading and labelled block of a chapter its `number` from the manifest,
-- and an entry in the list of labels returned.

local problems = require 'read.problems'
local store = require 'store'

local numbering = {}

function numbering.assign(chapter)
  local labels, slugs, by_id = pandoc.List(), {}, {}
  local sections = chapter.labels:filter(function(label) return label.noun == 'Section' end)
  for _, label in ipairs(chapter.labels) do by_id[label.id] = label end

  local function record(element, noun, number)
    labels:insert({
      id = element.identifier, noun = noun, number = number, page = chapter.page,
      online = chapter.online,
      title = element.t == 'Header' and store.pack_inlines(element.content) or nil,
    })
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
      local slug = words:lower():gsub('[^a-z0-9]+', '-')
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
