-- What both editions need to set code: highlighting, and a chunk's parts.

local store = require 'store'

local listing = {}

local WRAPPING = {
  html = '<code[^>]*>(.*)</code>',
  latex = '\\begin{Highlighting}%[%]\n(.*)\n\\end{Highlighting}',
}

-- The highlighted lines of a code block, in 'html' or 'latex', without wrapping.
function listing.highlight(code, format)
  local language = code.classes[1]
  language = ({h = 'c', sh = 'bash', c = 'c', cpp = 'cpp'})[language] or 'default'
  local text = store.scrap(table.concat({format, language, code.text}, ' '), function()
    return pandoc.write(pandoc.Pandoc{pandoc.CodeBlock(code.text, {class = language})}, format)
  end):match(WRAPPING[format]) or ''
  -- Pandoc gives every line of HTML an anchor, and the same ones in every block.
  return (text:gsub('<span id="cb[^>]*><a [^>]*></a>', '<span>'))
end

-- Takes apart a chunk as linked.lua leaves it. The references were
-- highlighted as identifiers; `reference` gives the text that replaces each.
-- Before that, `adorn` may change the highlighted code.
function listing.chunk(div, format, reference, adorn)
  local title, code, uses, links = table.unpack(div.content)
  local placeholder = format == 'latex' and 'CHUNK\\_(%d+)\\_' or 'CHUNK_(%d+)_'
  local function with_role(role)
    return links.content:filter(function(link) return link.classes[1] == role end)
  end
  return {
    title = title.content,
    continues = div.attributes.continues == 'yes',
    files = div.attributes.files,
    code = (adorn or tostring)(listing.highlight(code, format)):gsub(placeholder, function(n)
      return reference(uses.content[tonumber(n)])
    end),
    defined = with_role('defined'),
    continued = with_role('continued'),
    used = with_role('used'),
  }
end

return listing
