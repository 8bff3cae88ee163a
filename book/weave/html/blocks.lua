-- Headings, equations, boxes, figures, tables, folds and exercises, as HTML.

local anchors = require 'html.anchors'
local code = require 'html.code'
local text = require 'html.text'
local util = require 'util'

local blocks = {}

local function caption(div, noun)
  return ('<figcaption><a class="number" href="#%s">%s %s</a> %s</figcaption>'):format(
    div.identifier, noun, div.attributes.number, text.inlines(div.content[#div.content].content))
end

local FIGURE = [[
<figure id="%s"><picture>
<source media="screen and (max-width: 34rem)" srcset="figures/%s.narrow.svg">
<img src="figures/%s.svg" alt="%s"></picture>%s</figure>]]

local function figure(div)
  local about = div.attributes
  return text.block(FIGURE:format(div.identifier, about.name, about.name, text.escape(about.alt),
    caption(div, 'Figure')))
end

local LIVE = [[
<figure class="live" id="%s" data-name="%s" data-alt="%s">
<figcaption><span class="number">Try it</span> %s</figcaption></figure>]]

local function live_figure(div)
  if os.getenv('LIVE') == 'no' then return {} end
  return text.block(LIVE:format(div.identifier, div.attributes.name,
    text.escape(div.attributes.alt), text.inlines(div.content[1].content)))
end

local function numbered_table(div)
  return text.wrap(('<figure id="%s">'):format(div.identifier), {div.content[1]},
    caption(div, 'Table') .. '</figure>')
end

local function fold(class, summary)
  return function(div)
    return text.wrap(('<details class="%s"><summary>%s</summary>')
      :format(class, text.escape(div.attributes.title or summary)), div.content, '</details>')
  end
end

local EXERCISE = [[
<section class="exercise" id="%s">
<h3><a class="number" href="#%s">%s</a> %s <span class="tags">%s · %s</span></h3>%s]]

local function exercise(div)
  local about = div.attributes
  local command = about.command and '<p class="command"><code>' .. about.command .. '</code></p>'
  return text.wrap(EXERCISE:format(div.identifier, div.identifier, about.number,
    text.inlines(util.phrase(about.title)), about.kind, about.difficulty,
    command or ''), div.content, '</section>')
end

local function in_page()
  return os.getenv('HAS_EDITOR') == 'no' and {} or nil
end

local BOX = [[
<div class="box %s" id="%s">
<p class="head"><span><a class="number" href="#%s">%s %s</a> <b>%s</b></span>
<span class="ties">%s</span></p>]]

local function box(div)
  local title, ties = div.content:remove(1), div.content:remove(1)
  return text.wrap(BOX:format(div.classes[2], div.identifier, div.identifier, div.attributes.noun,
    div.attributes.number, text.inlines(title.content), text.inlines(ties.content)),
    div.content, '</div>')
end

local function route(div)
  div.content[1] = text.block('<h3>' .. text.inlines(div.content[1].content) .. '</h3>')
  div.content[#div.content] = pandoc.BulletList(div.content[#div.content].content
    :filter(function(inline) return inline.t == 'Link' end)
    :map(function(link)
      link.content = {link.content[1], pandoc.Space(), pandoc.Span{table.unpack(link.content, 3)}}
      return {pandoc.Plain{link}}
    end))
  return div
end

-- Marks on several pages of print may lie in one section, which is then listed once.
local function index(div)
  return div:walk{Plain = function(entry)
    local inlines, last = entry.content, nil
    for i = #inlines, 3, -1 do
      local link = inlines[i]
      if link and link.t == 'Link' and link.target:find('^#term:') then
        if last and inlines[last].content == link.content then
          if inlines[last].classes:includes('definition') then inlines[i] = inlines[last] end
          for _ = 1, 3 do inlines:remove(i + 1) end
        end
        last = i
      end
    end
    return pandoc.Plain(inlines)
  end}
end

local function equation(span)
  local formula = span.content:remove(1)
  span.content:insert(1, pandoc.Link('(' .. span.attributes.number .. ')', '#' .. span.identifier))
  span.content = {formula, pandoc.Span(span.content, {class = 'beside'})}
  span.attributes = {}
  return span
end

local function heading(header)
  local number = header.attributes.number or ''
  if number ~= '' then
    header.content = util.join({pandoc.Span(number, {class = 'number'}), pandoc.Space()},
      header.content)
  end
  if header.classes:includes('optional') then
    header.content:extend{pandoc.Space(), pandoc.Span('can be skipped', {class = 'skippable'})}
  end
  header.attributes = {}
  return header
end

-- A wide table scrolls by itself, and leaves its widths to the browser.
local function scrolling(grid)
  grid.colspecs = grid.colspecs:map(function(spec) return {spec[1]} end)
  return pandoc.Div({grid}, {class = 'scrolls'})
end

-- A browser may break the line after a formula, so punctuation goes inside it.
local function keep_punctuation(inlines)
  for i = 1, #inlines - 1 do
    local formula, word = inlines[i], inlines[i + 1]
    if formula.t == 'Math' and formula.mathtype == 'InlineMath' and word.t == 'Str' then
      local marks, rest = word.text:match('^([,.;:?)]*)(.*)$')
      if marks ~= '' then
        inlines[i] = pandoc.Math('InlineMath', formula.text .. '\\text{' .. marks .. '}')
        inlines[i + 1] = pandoc.Str(rest)
      end
    end
  end
  return inlines
end

-- A line must not break after the dashes of an option.
local function option(quoted)
  if quoted.text:find('^%-%-') and #quoted.text <= 30 then quoted.classes = {'option'} end
  return quoted
end

function blocks.render(content)
  return content:walk{Div = util.by_class{chunk = code.chunk}}:walk{
    Code = option,
    CodeBlock = code.block,
    Header = heading,
    Inlines = keep_punctuation,
    Link = anchors.link,
    Table = scrolling,
    Span = util.by_class{equation = equation, ['in-page'] = in_page},
    Div = util.by_class{
      box = box,
      route = route,
      index = index,
      figure = figure,
      live = live_figure,
      table = numbered_table,
      exercise = exercise,
      routine = fold('routine', 'Routine code'),
      hint = fold('hint', 'Hint'),
      answer = fold('answer', 'Answer'),
    },
  }
end

return blocks
