-- Links the terms in a page's paragraphs to the glossary: every mark for the index, and each
-- section's first mention of a name that can mean nothing else.

local linked = require 'linked'

local glossary = {}
local labels = linked.index.labels
local WORD = '[%w\128-\255-]+'
local LINK = '<a class="gloss" href="glossary.html#%s">%s</a>'

-- Short words, such as "level", have everyday senses too, and so may a term's other names.
local function is_technical(name, is_other)
  if is_other then return name:find('%u%u%u') end
  return name:find('[ %u-]') or #name >= 12
end

-- Names by their first word, the longest first.
local names = {}
for id, label in pairs(labels) do
  for i, name in ipairs(label.names or {}) do
    if is_technical(name, i > 1) then
      local first = name:match(WORD)
      names[first] = names[first] or pandoc.List()
      names[first]:insert({rest = name:sub(#first + 1), id = id})
    end
  end
end
for _, list in pairs(names) do
  table.sort(list, function(a, b) return #a.rest > #b.rest end)
end

-- The entry whose name, or its plural, starts with a word that ends just before `after`.
local function name_at(words, word, after)
  for _, name in ipairs(names[word] or names[word:lower()] or {}) do
    if words:sub(after, after + #name.rest - 1) == name.rest then
      local finish = words:match('^s?()%f[^%w-]', after + #name.rest)
      if finish then return name.id, finish end
    end
  end
end

local function link_mentions(words, seen)
  local pieces, done, free = {}, 1, 1
  for start, word, after in words:gmatch('()(' .. WORD .. ')()') do
    local id, finish = name_at(words, word, after)
    if id and start >= free then
      if not seen[id] then
        pieces[#pieces + 1] = words:sub(done, start - 1)
          .. LINK:format(id, words:sub(start, finish - 1))
        done = finish
      end
      seen[id], free = true, finish
    end
  end
  return table.concat(pieces) .. words:sub(done)
end

-- Only the paragraph's own words are linked, and none in its formulas, code or links.
local function link_paragraph(html, seen)
  local depth = 0
  return (html:gsub('(<(/?)[^>]*>)([^<]*)', function(tag, closing, words)
    depth = depth + (tag:find('/>$') and 0 or closing == '' and 1 or -1)
    local entry = (labels[tag:match('^<span id="(term:[^"]*)"')] or {}).entry
    if entry and words ~= '' then
      seen[entry] = true
      return tag .. LINK:format(entry, words)
    end
    return depth == 1 and tag .. link_mentions(words, seen) or nil
  end))
end

function glossary.link_terms(html)
  local seen, previous = {}, ''
  return (html:gsub('\n<[dhp][^\n]*', function(line)
    local is_prose = line:find('^\n<p>') and not previous:find('^\n<div class="needs"')
    if line:find('^\n<h2') then seen = {} end
    previous = line
    return is_prose and link_paragraph(line, seen) or nil
  end))
end

return glossary
