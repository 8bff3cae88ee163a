-- Finds a chapter's marks for the index of subjects, and takes out its glossary entries.

local maths = require 'read.maths'
local plain = require 'read.plain'
local problems = require 'read.problems'
local store = require 'store'
local util = require 'util'

local terms = {}

-- Forms that differ only in case or in line breaks share a `key`.
local function name_of(inlines)
  local words = pandoc.utils.stringify(inlines):gsub('%s+', ' ')
  return {words = words, key = pandoc.text.lower(words), form = store.pack_inlines(inlines),
    plain = plain.text(inlines)}
end

local function name_in(attribute)
  return name_of(pandoc.Span(util.phrase(attribute)):walk{Math = function(formula)
    return pandoc.Math(formula.mathtype, maths.expand(formula.text))
  end}.content)
end

function terms.take_glossary(chapter)
  local entries = pandoc.List()
  chapter.blocks = chapter.blocks:walk{Div = util.by_class{glossary = function(div)
    local term = div.attributes.term or ''
    if term == '' or #div.content ~= 1 or div.content[1].t ~= 'Para' then
      problems.report(chapter, '.glossary', 'a glossary entry needs term="..." and one paragraph',
        #entries + 1)
    end
    local also = pandoc.List()
    for name in (div.attributes.also or ''):gmatch('[^;%s][^;]*') do also:insert(name_in(name)) end
    local text = pandoc.utils.blocks_to_inlines(div.content)
    entries:insert({name = name_in(term), also = also, text = store.pack_inlines(text),
      plain = plain.text(text)})
    return {}
  end}}
  return entries
end

local function is_mark(span)
  return span.classes:includes('term') or span.attributes.index ~= nil
end

-- Gives each mark an identifier, and returns them all in order.
function terms.mark(chapter)
  local marks, counts = pandoc.List(), {}
  if not chapter.text:find('%.term') and not chapter.text:find('index=') then return marks end
  local place = chapter.number == '' and pandoc.utils.stringify(chapter.blocks[1])
    or chapter.noun .. '\u{a0}' .. chapter.number
  local within

  local function marked(span, block)
    local name = span.attributes.index and name_in(span.attributes.index) or name_of(span.content)
    if block.t == 'Header' then
      problems.report(chapter, chapter.text:match('\n(##[^\n]*%]{[^\n]*)') or '#',
        'mark a term in the text, and not in a heading')
    elseif name.key == '' then
      problems.report(chapter, '[]{', 'an empty mark needs index="..."')
    end
    local slug, defines = util.slug(name.key), span.classes:includes('term')
    counts[slug] = (counts[slug] or 0) + 1
    local id = ('term:%s:%s:%d'):format(chapter.page, slug, counts[slug])
    marks:insert({id = id, name = name, defines = defines, place = place, within = within,
      online = chapter.online or util.is(block, 'routine') or util.is(block, 'live')})
    return pandoc.Span(span.content, {id = id, class = defines and 'term' or 'indexed'})
  end

  for i, block in ipairs(chapter.blocks) do
    if block.t == 'Header' and block.level == 2 and chapter.number ~= '' then
      place = '§' .. block.attributes.number
    end
    if block.t == 'Header' or util.is(block, 'exercise') then within = block.identifier end
    chapter.blocks[i] = block:walk{
      Span = function(span) return is_mark(span) and marked(span, block) or nil end,
    }
  end
  return marks
end

return terms
