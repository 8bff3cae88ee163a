-- Numbers one chapter's sections, equations, figures, tables and exercises.
-- Each gets a `number` attribute, and an entry in the list of labels returned.

local store = require 'store'

local numbering = {}
local NOUNS = {equation = 'Equation', figure = 'Figure', table = 'Table', exercise = 'Exercise'}

function numbering.assign(chapter)
  local labels, counts, slugs = pandoc.List(), {}, {}

  local function next_number(noun)
    counts[noun] = (counts[noun] or 0) + 1
    return (chapter.number == '' and '' or chapter.number .. '.') .. counts[noun]
  end

  local function record(element, noun, number)
    labels:insert({
      id = element.identifier, noun = noun, number = number, page = chapter.page,
      online = chapter.kind == 'online',
      title = element.t == 'Header' and store.pack_inlines(element.content) or nil,
    })
    element.attributes.number = number
    return element
  end

  local function heading(header)
    if header.level == 1 then return record(header, chapter.noun, chapter.number) end
    if header.identifier == '' then
      local slug = pandoc.utils.stringify(header):lower():gsub('[^a-z0-9]+', '-')
      slugs[slug] = (slugs[slug] or 0) + 1
      header.identifier = chapter.page .. '-' .. slug .. (slugs[slug] > 1 and slugs[slug] or '')
    end
    local numbered = header.level == 2 and chapter.number ~= ''
    return record(header, 'Section', numbered and next_number('Section') or '')
  end

  local function labelled(element)
    local noun = NOUNS[element.classes[1]]
    return noun and record(element, noun, next_number(noun))
  end

  chapter.blocks = chapter.blocks:walk{Header = heading, Div = labelled, Span = labelled}
  return labels
end

return numbering
