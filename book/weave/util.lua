-- Small helpers for the reader and both editions.

local util = {}

-- The contents of a file, or nil if there is none.
function util.slurp(path)
  local file = io.open(path)
  if not file then return nil end
  local text = file:read('a')
  file:close()
  return text
end

function util.stop(message)
  io.stderr:write(message, '\n')
  os.exit(1)
end

-- The words of an environment variable, in order, between spaces or commas.
function util.words(variable)
  local list = pandoc.List()
  for word in (os.getenv(variable) or ''):gmatch('[^%s,]+') do list:insert(word) end
  return list
end

-- Splits text at every occurrence of a one-character separator.
function util.split(text, separator)
  local parts = pandoc.List()
  for part in (text .. separator):gmatch('(.-)' .. separator) do parts:insert(part) end
  return parts
end

-- One list from several, of whatever sort.
function util.join(...)
  local all = pandoc.List()
  for _, list in ipairs{...} do all:extend(list) end
  return all
end

-- Markdown as the chapters use it. TeX belongs between dollars, and nowhere else.
util.MARKDOWN = 'markdown-raw_tex-raw_html-latex_macros-auto_identifiers'
  .. '-implicit_figures-example_lists-yaml_metadata_block'

function util.markdown(text)
  return pandoc.read(text, util.MARKDOWN).blocks
end

-- A few words of Markdown, such as a title, as inlines. A word is put in front for
-- a moment, so that "1." cannot start a list. Pandoc takes far longer over our list of
-- extensions than over the words, so it is given only if they could be affected.
function util.phrase(text)
  local format = text:find('[\\<@\n]') and util.MARKDOWN or 'markdown'
  return pandoc.List{table.unpack(pandoc.read('x ' .. text, format).blocks[1].content, 3)}
end

-- Applies a filter to the inlines of those blocks whose JSON holds one of some strings.
-- Asking pandoc about every word is slow.
function util.walk_where(blocks, strings, filter)
  for i, block in ipairs(blocks) do
    local json = pandoc.write(pandoc.Pandoc{block}, 'json')
    if pandoc.List(strings):find_if(function(text) return json:find(text, 1, true) end) then
      blocks[i] = block:walk(filter)
    end
  end
end

-- Several lists of inlines as one, with a mark and a space between them.
function util.separated(phrases, mark)
  local all = pandoc.List()
  for i, phrase in ipairs(phrases) do
    if i > 1 then all:extend{pandoc.Str(mark), pandoc.Space()} end
    all:extend(phrase)
  end
  return all
end

function util.slug(words)
  return (words:lower():gsub('[^a-z0-9]+', '-'))
end

function util.is(block, class)
  return block.t == 'Div' and block.classes:includes(class)
end

-- The label that a link's target names, or nil if it leads out of the book.
function util.label_in(target)
  if target:find('^%a+:') then return nil end
  return target:match('^#(.+)$') or 'ch:' .. target:gsub('%.md$', '')
end

-- A chunk's name as inlines. One that nothing uses is a file.
function util.chunk_title(name, entry)
  if #entry.users == 0 then return pandoc.List{pandoc.Code(name)} end
  return util.phrase((name:gsub('%[%[(.-)%]%]', '`%1`')))
end

-- Strings as a JSON list, with a comma after it.
function util.json_list(strings)
  return '["' .. table.concat(pandoc.List(strings):map(function(words)
    return (words:gsub('[\\"]', '\\%0'):gsub('[\0-\31]', ' '):match('^ *(.*)'))
  end), '","') .. '"],\n'
end

function util.roman(n)
  return ({'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X'})[n]
end

-- A filter that hands each Div or Span to the function named by its first class.
function util.by_class(handlers)
  return function(element)
    local handler = handlers[element.classes[1]]
    return handler and handler(element)
  end
end

return util
