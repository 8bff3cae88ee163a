-- Lists the chapters, guides and back matter, and parses any one of them.

local manifest = require 'manifest'
local util = require 'util'

local sources = {}
local RANK = {front = 1, main = 2, appendix = 3, guide = 4, back = 5, support = 6}

function sources.order(kind, place)
  return RANK[kind] .. place
end

-- Each page of the manifest, with its text, its labels and its exercises.
function sources.list()
  local parts = 0
  for i, source in ipairs(manifest.page) do
    local function is_here(record) return record.page == source.page end
    source.labels = manifest.label:filter(is_here)
    source.exercises = manifest.exercise:filter(is_here)
    source.text = util.slurp(source.file)
    source.online = source.online == 'yes'
    source.order = sources.order(source.kind,
      source.file:match('^book/back/(%d)') or ('%03d'):format(i))
    if source.part == '' then
      source.part = nil
    else
      parts = parts + 1
      source.part = ('Part %s. %s'):format(util.roman(parts), source.part)
    end
  end
  return manifest.page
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

-- Pandoc reads attributes only on a span, so an equation's braces are given an empty one.
local function with_equation_spans(markdown)
  local pieces = util.split(markdown:gsub('\n```', '\1'), '\1')
  for i = 1, #pieces, 2 do pieces[i] = pieces[i]:gsub('(%$%$%s+)({#eq:)', '%1[]%2') end
  return table.concat(pieces, '\n```')
end

-- Gives a source its `blocks` and its `chunks`.
function sources.parse(chapter)
  -- A comment on a guide's title is for the manifest.
  local markdown, chunks = chapter.text:gsub('^([^\n]-) *<!%-%-[^\n]*', '%1'), pandoc.List()
  if chapter.file:find('%.nw$') then
    markdown, chunks = read_markup(
      pandoc.pipe('sh', {'chapters/tools/tangle/noweb-stage.sh', 'markup', chapter.file}, ''))
  end
  chapter.blocks, chapter.chunks = util.markdown(with_equation_spans(markdown)), chunks
  local heading = chapter.blocks[1]
  heading.identifier = chapter.labels[1].id
  chapter.blocks[1] = heading
end

return sources
