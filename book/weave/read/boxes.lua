-- Checks definitions, theorems, algorithms and proofs, and marks them for the editions.
-- A box holds its title, then its text.

local problems = require 'read.problems'
local util = require 'util'

local boxes = {}
local KINDS = {def = 'definition', thm = 'theorem', alg = 'algorithm'}
local ALLOWED = {Para = true, OrderedList = true, BulletList = true}
local STEP_STYLES = {'Decimal', 'LowerAlpha', 'LowerRoman'}

-- The kind of box that a label names, or nil.
function boxes.kind(id)
  return KINDS[id:match('^(%a+):') or '']
end

-- Steps are 1, then a, then i, however the source numbers them.
local function number_steps(blocks, depth)
  return blocks:map(function(block)
    if block.t ~= 'OrderedList' then return block end
    return pandoc.OrderedList(
      block.content:map(function(step) return number_steps(step, depth + 1) end),
      pandoc.ListAttributes(block.start, STEP_STYLES[math.min(depth, #STEP_STYLES)], 'Period'))
  end)
end

local function box(chapter, div, kind)
  local function refuse(message) problems.report(chapter, '#' .. div.identifier, message) end
  local title = div.attributes.title or ''
  if title == '' then refuse('a box needs title="..."') end
  if kind == 'theorem' and not div.attributes.test then refuse('a theorem needs test=NAME') end
  for _, block in ipairs(div.content) do
    if not ALLOWED[block.t] and not util.is(block, 'glossary') then
      refuse('a box holds only paragraphs, equations and lists')
    end
  end
  if kind == 'algorithm' then
    if not div.content:find_if(function(block) return block.t == 'OrderedList' end) then
      refuse('an algorithm needs a numbered list of steps')
    end
    div.content = number_steps(div.content, 1)
  end
  div.content:insert(1, pandoc.Plain(util.phrase(title)))
  div.classes = {'box', kind}
  return div
end

local function proof(div)
  local blocks = div.content
  if #blocks == 0 or blocks[1].t ~= 'Para' then blocks:insert(1, pandoc.Para{}) end
  if blocks[#blocks].t ~= 'Para' then blocks:insert(pandoc.Para{}) end
  local opening = pandoc.Span(util.phrase((div.attributes.title or 'Proof') .. '.'),
    {class = 'opening'})
  blocks[1] = pandoc.Para(util.join({opening, pandoc.Space()}, blocks[1].content))
  blocks[#blocks] = pandoc.Para(
    util.join(blocks[#blocks].content, {pandoc.Span({}, {class = 'qed'})}))
  return pandoc.Div(blocks, {class = 'proof'})
end

function boxes.prepare(chapter)
  chapter.blocks = chapter.blocks:walk{
    Div = function(div)
      local kind = boxes.kind(div.identifier)
      if kind then return box(chapter, div, kind) end
      if util.is(div, 'proof') then return proof(div) end
    end,
  }
end

return boxes
