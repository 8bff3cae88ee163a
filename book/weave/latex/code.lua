-- Chunks and other code blocks, as LaTeX. Chunks refer to each other by page.

local listing = require 'listing'
local text = require 'latex.text'

local code = {}

local function is_printed(link)
  return not link.classes:includes('online')
end

-- A hyphen is an active character in a listing, so no label may hold one.
function code.label(id)
  return (id:gsub('^#', ''):gsub('-', '.'))
end

local function reference(link)
  local name = text.inlines(link.content)
  if not is_printed(link) then return ('\\onlinechunkref{%s}'):format(name) end
  return ('\\chunkref{%s}{%s}'):format(name, code.label(link.target))
end

local function sentence(opening, links)
  local pages = links:filter(is_printed):map(function(link)
    return ('\\pageref{%s}'):format(code.label(link.target))
  end)
  if #pages == 0 then return '' end
  return ('%s on page%s %s. '):format(opening, #pages > 1 and 's' or '', table.concat(pages, ', '))
end

-- A short listing is kept whole. Keeping a longer one could leave a gap on the page before.
local function lines_to_keep(lines)
  local _, breaks = lines:gsub('\n', '')
  return breaks < 8 and breaks + 1 or 4
end

local function verbatim(environment, lines)
  return ('\\begin{%s}\n%s\n\\end{%s}'):format(environment, lines, environment)
end

function code.chunk(div)
  local chunk = listing.chunk(div, 'latex', reference)
  local links = sentence('Begun', chunk.defined) .. sentence('Continued', chunk.continued)
    .. sentence('Used', chunk.used)
  return text.block('\\chunkhead{%d}{%s}{%s}{%s}{%s}\n%s\n\\chunkfoot{%s}',
    lines_to_keep(chunk.code), code.label(div.identifier), text.inlines(chunk.title),
    chunk.continues and '+' or '', text.escape(chunk.files), verbatim('code', chunk.code), links)
end

function code.block(block)
  local lines = listing.highlight(block, 'latex')
  return text.block('\\listinghead{%d}\n%s\n\\chunkfoot{}', lines_to_keep(lines),
    verbatim(block.classes:includes('output') and 'printed' or 'code', lines))
end

return code
