-- Chunks and other code blocks, as HTML.

local anchors = require 'html.anchors'
local linked = require 'linked'
local listing = require 'listing'
local text = require 'html.text'

local code = {}

local function name(inlines)
  return '<span class="name">⟨<i>' .. text.inlines(inlines) .. '</i>⟩</span>'
end

local function by_name(link)
  return ('<a href="%s">%s</a>'):format(link.target, name(link.content))
end

local function by_section(link)
  return ('<a href="%s">%s</a>')
    :format(link.target, link.title == '' and 'another chunk' or '§' .. link.title)
end

local function sentence(opening, links, show)
  return #links > 0 and opening .. table.concat(links:map(show), ', ') .. '. ' or ''
end

local CHUNK = [[
<div class="chunk" id="%s" data-first="%s" data-place="%s">
<p class="head"><a href="#%s">%s&nbsp;%s</a> <span class="files">%s</span></p>
<pre><code>%s</code></pre>
<p class="links">%s</p>
</div>]]

local QUOTED = {co = true, st = true, im = true, ch = true}

-- Links each identifier to its definition, except in a comment or a string.
local function with_definitions(html, names)
  local home = {}
  for identifier, id in names:gmatch('(%S-)=(%S+)') do home[identifier] = id end
  return (html:gsub('(<[^>]*>)([^<]+)', function(tag, words)
    if QUOTED[tag:match('class="(%a+)"') or ''] then return nil end
    return tag .. words:gsub('([%w_]+)(%s?)', function(word, space)
      local plain = space ~= '' and not word:lower():find('^lr_')
      return home[word] and not plain and ('<a class="identifier" href="%s">%s</a>%s')
        :format(anchors.address(home[word], word), word, space)
    end)
  end))
end

local function parts_of(div)
  return listing.chunk(div, 'html', function(link)
    return (by_name(link):gsub('^<a', '<a class="reference"'))
  end, function(html) return with_definitions(html, div.attributes.names) end)
end

local BORROWED = '<div hidden data-first="%s" data-place="%d"><pre><code>%s</code></pre></div>'

-- The code of other pages that this one refers to, however indirectly, so that it can
-- open in place and be copied.
function code.borrowed(page)
  local index, templates, seen = linked.index, pandoc.List(), {}
  local function borrow_for(user)
    for _, used in ipairs(user.uses) do
      for _, place in ipairs(index.names[used].definitions) do
        if index.chunks[place].page ~= page and not seen[place] then
          local div = linked.chunk(place)
          seen[place] = true
          templates:insert(text.block(
            BORROWED:format(div.attributes.first, place, parts_of(div).code)))
          borrow_for(index.chunks[place])
        end
      end
    end
  end
  for _, chunk in ipairs(index.chunks) do
    if chunk.page == page then borrow_for(chunk) end
  end
  return templates
end

function code.chunk(div)
  local chunk, about = parts_of(div), div.attributes
  return text.block(CHUNK:format(div.identifier, about.first, about.place, div.identifier,
    name(chunk.title), chunk.continues and '+≡' or '≡', text.escape(chunk.files),
    anchors.place(div.identifier, chunk.code),
    sentence('Begun in ', chunk.defined, by_section)
      .. sentence('Continued in ', chunk.continued, by_section)
      .. sentence('Used in ', chunk.used, by_name)))
end

local OUTPUT = '<pre class="output"><code>%s</code></pre>'
local LISTING = '<div class="listing"><pre><code>%s</code></pre></div>'

function code.block(block)
  return text.block((block.classes:includes('output') and OUTPUT or LISTING)
    :format(listing.highlight(block, 'html')))
end

return code
