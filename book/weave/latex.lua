-- A pandoc filter that shapes the book for print. It drops what is only online,
-- moves hints and answers to the back, and writes everything else in terms of
-- the commands in book/templates/*.sty.

local blocks = require 'latex.blocks'
local exercises = require 'latex.exercises'
local linked = require 'linked'
local text = require 'latex.text'

function Pandoc(book)
  local body, answers = pandoc.List(), pandoc.List()
  local kind
  for _, about in ipairs(linked.index.outline) do
    if about.page == 'bibliography' and #answers > 0 then
      body:insert(text.block('\\bookchapter{}{}{Hints and answers}{ch:answers}'))
      body:extend(answers)
    end
    if not about.online then
      if about.kind == 'main' and kind ~= 'main' then body:insert(text.block('\\mainmatter')) end
      if about.kind ~= 'main' and kind == 'main' then
        body:insert(text.block('\\bookappendices'))
      end
      if about.part then
        local number, title = about.part:match('^(.-)%. (.*)$')
        body:insert(text.block('\\bookpart{%s}{%s}', number, text.escape(title)))
      end
      body:insert(text.block('\\typeout{Source: %s}', about.file or 'book/references.bib'))
      body:extend(exercises.render(blocks.render(about, linked.blocks(about)), answers))
      kind = about.kind
    end
  end
  book.blocks = body
  return book
end
