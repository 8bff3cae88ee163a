-- Has pandoc's citeproc format the citations and the bibliography.

local store = require 'store'
local util = require 'util'

local citations = {}

function citations.keys()
  local keys = {}
  for key in util.slurp('book/references.bib'):gmatch('@%a+{([^,]+),') do keys[key] = true end
  return keys
end

-- Returns each citation's text, under the words that asked for it, and the
-- bibliography. Its entries are added to the labels.
function citations.format(chapters, labels)
  local asked, stub, seen = pandoc.List(), pandoc.List(), {}
  for _, chapter in ipairs(chapters) do
    for _, reference in ipairs(chapter.references) do
      if reference.form and not seen[reference.words] then
        seen[reference.words] = true
        asked:insert(reference.words)
        stub:extend(store.unpack(reference.form))
      end
    end
  end
  stub:insert(pandoc.Div({}, {id = 'refs'}))
  local blocks = store.unpack(pandoc.pipe('pandoc', {
    '--from=json', '--to=json', '--citeproc', '--metadata-file=book/metadata.yaml',
  }, store.pack(stub)))

  local texts, bibliography = {}, blocks[#blocks]
  for i, words in ipairs(asked) do texts[words] = store.pack_inlines(blocks[i].content) end
  for _, entry in ipairs(bibliography.content) do
    labels[entry.identifier] = {page = 'bibliography'}
  end
  return texts, bibliography
end

return citations
