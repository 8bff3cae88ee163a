-- A pandoc filter that shapes the guide to the command as its man page.

local function heading(header)
  header.content = header.level == 1 and {pandoc.Str('Synopsis')} or header.content
  header.level = math.max(1, header.level - 1)
  return header:walk{Str = function(word) return pandoc.Str(pandoc.text.upper(word.text)) end}
end

-- A terminal is too narrow for a table, so each row's first cell heads the others.
local function tagged(grid)
  local rows = pandoc.List(pandoc.utils.to_simple_table(grid).rows)
  return pandoc.DefinitionList(rows:map(function(row)
    return {pandoc.utils.blocks_to_inlines(row[1]), {table.unpack(row, 2)}}
  end))
end

-- What is copied from the page must be ASCII, and not roff's hyphen, quote or accent.
local function literal(text)
  return '\\&' .. text:gsub('.', {
    ['-'] = '\\-', ['^'] = '\\(ha', ['~'] = '\\(ti', ["'"] = '\\(aq', ['\\'] = '\\e',
    ['\n'] = '\n\\&',
  })
end

local function code(span)
  return pandoc.RawInline('man', '\\fB' .. literal(span.text) .. '\\fR')
end

local function example(block)
  return pandoc.RawBlock('man', '.PP\n.nf\n' .. literal(block.text) .. '\n.fi')
end

function Pandoc(guide)
  guide = guide:walk{Header = heading, Table = tagged, Code = code, CodeBlock = example}
  guide.blocks:insert(1, pandoc.RawBlock('man',
    '.nh\n.ad l\n.SH NAME\nlinreg \\- fit, judge and use linear regressions'))
  return guide
end
