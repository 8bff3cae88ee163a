-- Completes each formula, checks that it parses, and finds equations' labels.

local macros = require 'read.macros'
local problems = require 'read.problems'
local results = require 'read.results'
local util = require 'util'

local maths = {}

local function expand(tex)
  local pieces, position = {}, 1
  while true do
    local start, finish, name = tex:find('\\(.%a*)', position)
    if not start then break end
    local body = macros[name]
    if body and body:find('#1') then
      local argument = tex:match('^%b{}', finish + 1)
      body = argument and body:gsub('#1', function() return expand(argument:sub(2, -2)) end)
      finish = finish + #(argument or '')
    end
    pieces[#pieces + 1] = tex:sub(position, start - 1) .. (body or tex:sub(start, finish))
    position = finish + 1
  end
  return table.concat(pieces) .. tex:sub(position)
end

maths.expand = expand

-- Pandoc's own parser is the judge: what it cannot read, it leaves as TeX.
local function check(chapter, formulas)
  local paragraphs = formulas:map(function(formula) return pandoc.Para{formula.math} end)
  local html = pandoc.write(pandoc.Pandoc(paragraphs), 'html', {html_math_method = 'mathml'})
  local index = 0
  for tag in html:gmatch('<p><(%a+)') do
    index = index + 1
    if tag ~= 'math' then
      local source = formulas[index].source
      problems.report(chapter, source, 'TeX does not parse: ' .. source:gsub('%s+', ' '))
    end
  end
end

-- $$ ... $$ {#eq:name} becomes a span that holds the formula.
local function label_equations(inlines)
  for i = #inlines - 2, 1, -1 do
    local formula, tag = inlines[i], inlines[i + 2]
    local label = tag and tag.t == 'Span' and tag.identifier:find('^eq:[%w-]+$')
    if label and formula.t == 'Math' and formula.mathtype == 'DisplayMath' then
      inlines[i] = pandoc.Span({formula}, pandoc.Attr(tag.identifier, {'equation'}, tag.attributes))
      inlines:remove(i + 2)
      inlines:remove(i + 1)
    end
  end
  return inlines
end

-- Markup that pandoc could not make sense of ends up as ordinary words.
local function refuse_debris(chapter, text)
  if text:find('%$') and not chapter.text:find('\\$', 1, true) then
    problems.report(chapter, text, 'TeX does not parse: a dollar sign is not matched')
  elseif text:find('^:::') or text:find('{[#.]%a') or text:find('{{') then
    problems.report(chapter, text, 'misplaced or unclosed markup: ' .. text)
  end
end

function maths.prepare(chapter)
  local formulas = pandoc.List()
  chapter.blocks = chapter.blocks:walk{
    Math = function(formula)
      -- noweb reads [[...]] as quoted code even between dollars.
      local source = formula.text:gsub('`(.-)`', '[[%1]]')
      formula.text = expand(results.fill_tex(chapter, source))
      formulas:insert({source = source, math = formula})
      return formula
    end,
  }
  util.walk_where(chapter.blocks, {'["eq:'}, {Inlines = label_equations})
  util.walk_where(chapter.blocks, {'$', ':::', '{#', '{.', '{{'},
    {Str = function(word) refuse_debris(chapter, word.text) end})
  check(chapter, formulas)
end

return maths
