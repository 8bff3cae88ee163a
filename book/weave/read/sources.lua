-- Lists the chapters, guides and back matter, and parses any one of them.

local problems = require 'read.problems'
local util = require 'util'

local sources = {}

local function kind_of(file, heading)
  if heading:find('%.online') then return 'online' end
  if file:match('^chapters/00') then return 'front' end
  if file:match('^book/back/') then return 'back' end
  return file:match('^chapters/%d') and 'main' or 'appendix'
end

local function split_markup(markup)
  local list, start = pandoc.List(), 1
  while start <= #markup do
    local finish = markup:find('\n@file ', start, true) or #markup
    list:insert({file = markup:match('^@file ([^\n]*)', start), markup = markup:sub(start, finish)})
    start = finish + 1
  end
  return list
end

-- Appendices that are only online come last, so that letters agree in print.
local RANK = {front = 1, main = 2, appendix = 3, back = 4, online = 5}

function sources.order(kind, place)
  return RANK[kind] .. place
end

local function number(list)
  local appendices, parts = 0, 0
  for _, source in ipairs(list) do
    source.number = ''
    if source.kind == 'main' then
      source.number, source.noun = source.page:match('^0*(%d+)'), 'Chapter'
    elseif source.kind == 'appendix' or source.kind == 'online' then
      appendices = appendices + 1
      source.number, source.noun = string.char(64 + appendices), 'Appendix'
    end
    if source.part then
      parts = parts + 1
      source.part = ('Part %s. %s'):format(util.roman(parts), source.part)
    end
  end
  return list
end

-- Each source, with all that follows from its name and its first line.
function sources.list(markup)
  local list = split_markup(markup)
  list:extend(util.words('GUIDES'):map(function(file) return {file = file} end))
  for i, source in ipairs(list) do
    source.text = util.slurp(source.file)
    local heading, name = source.text:match('^[^\n]*'), source.file:match('([^/]*)%.%a+$')
    source.kind, source.part = kind_of(source.file, heading), heading:match(' part="([^"]*)"')
    local place, page = name:match('^(%d)%-(.*)$')
    source.page = source.kind == 'back' and page or name
    source.order = sources.order(source.kind, place or ('%03d'):format(i))
  end
  table.sort(list, function(a, b) return a.order < b.order end)
  return number(list)
end

-- Each chunk leaves a placeholder in the prose. In its code, reference number N
-- reads CHUNK_N_, and `uses` has the names.
local function read_markup(markup)
  local prose, chunks = pandoc.List(), pandoc.List()
  local chunk, code, after_chunk
  for keyword, rest in markup:gmatch('@(%a+) ?([^\n]*)\n') do
    if keyword == 'defn' then
      chunk, code = {name = rest, uses = pandoc.List()}, pandoc.List()
      chunks:insert(chunk)
      prose:insert(('\n\n``` {.chunk index=%d}\n```\n\n'):format(#chunks))
    elseif chunk and keyword == 'end' then
      chunk.code = table.concat(code):gsub('^\n+', ''):gsub('\n+$', '')
      chunk, after_chunk = nil, true
    elseif chunk and keyword == 'use' then
      chunk.uses:insert(rest)
      code:insert(('CHUNK_%d_'):format(#chunk.uses))
    elseif chunk then
      code:insert(({text = rest, nl = '\n'})[keyword] or '')
    elseif keyword == 'text' then
      if not (after_chunk and rest:match('^%%open *$')) then prose:insert(rest) end
      after_chunk = false
    elseif keyword == 'quote' or keyword == 'endquote' then
      prose:insert('`')
    elseif keyword == 'nl' then
      prose:insert('\n')
    end
  end
  return table.concat(prose), chunks
end

-- Newer versions of pandoc close a forgotten block at the end of the chapter.
local function refuse_unclosed_blocks(chapter)
  local open, quoted = pandoc.List(), false
  for line_number, line in ipairs(util.split(chapter.text, '\n')) do
    if line:find('^```') then
      quoted = not quoted
    elseif not quoted and line:find('^:::+%s*$') then
      open:remove()
    elseif not quoted and line:find('^:::') then
      open:insert(line_number)
    end
  end
  for _, line_number in ipairs(open) do
    problems.report_line(chapter, line_number, 'this block is never closed with :::')
  end
end

-- Gives a source its `blocks` and its `chunks`.
function sources.parse(chapter)
  local markdown, chunks = chapter.text, pandoc.List()
  if chapter.markup then markdown, chunks = read_markup(chapter.markup) end
  chapter.blocks, chapter.chunks = util.markdown(markdown), chunks
  refuse_unclosed_blocks(chapter)
  local heading = chapter.blocks[1]
  if not heading or heading.t ~= 'Header' or heading.level ~= 1 then
    problems.report(chapter, '', 'a chapter must open with its title: # Title')
  elseif heading.identifier == '' then
    heading.identifier = 'ch:' .. chapter.page
    chapter.blocks[1] = heading
  end
  problems.stop_if_any()
end

return sources
