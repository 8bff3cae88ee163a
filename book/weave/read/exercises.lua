-- Marks each exercise for the editions, and adds the command that checks it.

local exercises = {}

function exercises.prepare(chapter)
  chapter.blocks = chapter.blocks:walk{
    Div = function(div)
      local about = chapter.exercises:find_if(function(exercise)
        return 'ex:' .. exercise.name == div.identifier
      end)
      if not about then return nil end
      div.classes = {'exercise'}
      if about.checked == 'yes' then div.attributes.command = 'make exercise EX=' .. about.name end
      return div
    end,
  }
end

return exercises
