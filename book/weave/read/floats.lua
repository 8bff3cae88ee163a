-- Checks figures, live figures and numbered tables, and marks them for the editions.
-- A figure holds its caption; a table holds the table, then its caption.

local problems = require 'read.problems'
local util = require 'util'

local floats = {}
local figures = util.words('FIGURES')

local function figure(chapter, div, name)
  local anchor = '#' .. div.identifier
  if not figures:includes(name) then
    problems.report(chapter, anchor, ('no figure script figures/%s.gp'):format(name))
  end
  if not div.attributes.alt or #div.content ~= 1 or div.content[1].t ~= 'Para' then
    problems.report(chapter, anchor, 'a figure needs alt="..." and a caption of one paragraph')
  end
  div.classes = {'figure'}
  div.attributes.name = name
  return div
end

local function live_figure(chapter, div, name)
  if not util.words('LIVE_FIGURES'):includes(name) or #div.content ~= 1
      or not div.attributes.alt then
    problems.report(chapter, '#' .. div.identifier,
      ('a live figure needs live/figures/%s.c, alt="..." and one paragraph'):format(name))
  end
  div.classes = {'live'}
  div.attributes.name = name
  return div
end

local function numbered_table(chapter, div)
  if #div.content ~= 2 or div.content[1].t ~= 'Table' or div.content[2].t ~= 'Para' then
    problems.report(chapter, '#' .. div.identifier,
      'a numbered table holds a table, then a caption of one paragraph')
  end
  div.classes = {'table'}
  return div
end

function floats.prepare(chapter)
  chapter.blocks = chapter.blocks:walk{
    Div = function(div)
      local kind, name = div.identifier:match('^(%a+):(.+)$')
      if kind == 'fig' then return figure(chapter, div, name) end
      if kind == 'live' then return live_figure(chapter, div, name) end
      if kind == 'tbl' then return numbered_table(chapter, div) end
    end,
  }
end

return floats
