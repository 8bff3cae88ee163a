-- Checks each exercise's markup, and adds the command that checks it.

local problems = require 'read.problems'
local util = require 'util'

local exercises = {}
local KINDS = pandoc.List{'derive', 'explain', 'predict', 'implement', 'debug'}
local DIFFICULTIES = pandoc.List{'warm-up', 'moderate', 'hard'}

local function check(chapter, div)
  local function demand(condition, message)
    if not condition then problems.report(chapter, '#' .. div.identifier, message) end
  end
  local answers = div.content:filter(function(block) return util.is(block, 'answer') end)
  demand(div.attributes.title, 'an exercise needs title="..."')
  demand(KINDS:includes(div.attributes.kind),
    'an exercise needs a kind: ' .. table.concat(KINDS, ', '))
  demand(DIFFICULTIES:includes(div.attributes.difficulty),
    'an exercise needs a difficulty: ' .. table.concat(DIFFICULTIES, ', '))
  demand(#answers == 1, 'an exercise needs one answer')
end

function exercises.prepare(chapter)
  chapter.blocks = chapter.blocks:walk{
    Div = function(div)
      local name = div.identifier:match('^ex:(.+)$')
      if not name then return nil end
      check(chapter, div)
      div.classes = {'exercise'}
      local root = ('exercises/%s/check.c'):format(name)
      if chapter.chunks:find_if(function(chunk) return chunk.name == root end) then
        div.attributes.command = 'make exercise EX=' .. name
      end
      return div
    end,
  }
end

return exercises
