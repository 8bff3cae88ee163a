-- Replaces each {{experiment.key}} by what the experiment computed: a value in
-- a sentence or a formula, or, alone in a paragraph, a table or its output.

local problems = require 'read.problems'
local util = require 'util'

local results = {}
local NAME = '{{([%w_.-]+)}}'
local experiments = util.words('EXPERIMENTS')

local function result_file(name, extension)
  local experiment, key = name:match('^([^.]+)%.(.+)$')
  if not experiments:includes(experiment) then return nil end
  return util.slurp(('build/results/%s/%s.%s'):format(experiment, key, extension))
end

-- All the results that a text calls for, run together.
function results.named_in(text)
  local all = pandoc.List()
  for name in text:gmatch('{{([%w_-]+%.[%w_.-]+)}}') do
    for _, extension in ipairs{'value', 'txt', 'table'} do
      all:insert(result_file(name, extension) or '')
    end
  end
  return table.concat(all, '\0')
end

local function value_of(chapter, name)
  local value = result_file(name, 'value')
  if not value then
    problems.report(chapter, '{{' .. name .. '}}', 'no computed value named ' .. name)
  end
  return (value or '0'):match('^(.-)\n?$')
end

-- A number as TeX, so that -3.7e+03 is set as a typesetter would.
local function as_tex(value)
  local digits, exponent = value:match('^(-?[%d.]+)e([+-]%d+)$')
  if digits then
    local factor = ({['1'] = '', ['-1'] = '-'})[digits] or digits .. '\\times '
    return ('%s10^{%d}'):format(factor, tonumber(exponent))
  end
  return value:match('^-?[%d.,]+$') and value:gsub(',', '{,}')
end

local function as_inline(value)
  if value:match('^[%d.,]+$') then return pandoc.Str(value) end
  local tex = as_tex(value)
  return tex and pandoc.Math('InlineMath', tex) or pandoc.Str(value)
end

local function fill_words(chapter, text)
  local inlines, position = pandoc.List(), 1
  for start, name, finish in text:gmatch('()' .. NAME .. '()') do
    inlines:insert(pandoc.Str(text:sub(position, start - 1)))
    inlines:insert(as_inline(value_of(chapter, name)))
    position = finish
  end
  inlines:insert(pandoc.Str(text:sub(position)))
  return inlines
end

-- Tab-separated cells, headings first. A column with a number is set flush right.
local function as_table(text)
  local rows = util.split(text:match('^(.-)\n?$'), '\n'):map(function(line)
    return util.split(line, '\t')
  end)
  local rule = rows[1]:map(function() return ':-' end)
  local lines = rows:map(function(cells)
    for j, cell in ipairs(cells) do
      local tex = as_tex(cell)
      if tex then cells[j], rule[j] = '$' .. tex .. '$', '-:' end
    end
    return '|' .. table.concat(cells, '|') .. '|'
  end)
  lines:insert(2, '|' .. table.concat(rule, '|') .. '|')
  return util.markdown(table.concat(lines, '\n'))
end

local function as_output(chapter, name, text)
  for line in text:gmatch('[^\n]+') do
    if utf8.len(line) > tonumber(os.getenv('CODE_WIDTH')) then
      problems.report(chapter, '{{' .. name .. '}}', 'output is too wide for the page: ' .. line)
    end
  end
  return pandoc.CodeBlock(text:match('^(.-)\n*$'), {class = 'output'})
end

function results.insert(chapter)
  chapter.blocks = chapter.blocks:walk{
    Para = function(para)
      local only = #para.content == 1 and para.content[1]
      local name = only and only.t == 'Str' and only.text:match('^' .. NAME .. '$')
      if not name then return nil end
      local output, cells = result_file(name, 'txt'), result_file(name, 'table')
      return output and as_output(chapter, name, output) or cells and as_table(cells) or nil
    end,
  }
  util.walk_where(chapter.blocks, {'{{'}, {
    Str = function(word)
      return word.text:find(NAME) and fill_words(chapter, word.text) or nil
    end,
  })
end

-- The same inside a formula, where braces may also be TeX's own.
function results.fill_tex(chapter, tex)
  return (tex:gsub('{{(%a[%w_-]*%.[%w_.-]+)}}', function(name)
    local value = value_of(chapter, name)
    return '{' .. (as_tex(value) or '\\text{' .. value .. '}') .. '}'
  end))
end

return results
