-- An index, as LaTeX. Each entry's links become page numbers, and an entry with
-- nothing in print is left out.

local code = require 'latex.code'
local text = require 'latex.text'

local index = {}

local function is_printed(inline)
  return inline.t == 'Link' and not inline.classes:includes('online')
end

local function entry(inlines)
  local term, pages = pandoc.List(), pandoc.List()
  local in_term = true
  for _, inline in ipairs(inlines) do
    in_term = in_term and inline.t ~= 'Link'
    if in_term then
      term:insert(inline)
    elseif is_printed(inline) and inline.classes:includes('see') then
      pages:insert(('\\indexsee{%s}'):format(text.inlines(inline.content)))
    elseif is_printed(inline) then
      pages:insert(('\\indexpage{%s}{%s}')
        :format(inline.classes:includes('definition') and '\\bfseries' or '',
        inline.target:find('^#chunk:') and code.label(inline.target) or inline.target:sub(2)))
    end
  end
  if #pages == 0 then return '' end
  return ('\\indexentry{%s}{%s}\n')
    :format(text.inlines(term):gsub('[, ]*$', ''), table.concat(pages))
end

function index.render(div)
  local entries = div.content[1].content:map(function(item) return entry(item[1].content) end)
  return text.block('\\begin{bookindex}\n%s\\end{bookindex}', table.concat(entries))
end

return index
