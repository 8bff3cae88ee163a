-- A pandoc filter that writes the HTML edition, a page for each chapter, in
-- build/book/pages, and prints the files' names. A page is made again only if it could
-- have changed.

local blocks = require 'html.blocks'
local code = require 'html.code'
local front = require 'html.front'
local glossary = require 'html.glossary'
local linked = require 'linked'
local navigation = require 'html.navigation'
local previews = require 'html.previews'
local search = require 'html.search'
local store = require 'store'
local text = require 'html.text'
local util = require 'util'

local outline = linked.index.outline
local TEMPLATE = util.slurp('book/templates/page.html')

local page_of = {}
for id, label in pairs(linked.index.labels) do page_of[id] = label.page end
for _, chunk in ipairs(linked.index.chunks) do page_of[chunk.id] = chunk.page end

local function across_pages(html, here)
  return (html:gsub(' href="#([^"]*)"', function(id)
    return page_of[id] and page_of[id] ~= here and (' href="%s.html#%s"'):format(page_of[id], id)
  end))
end

local function page(meta, content, variables)
  local all = {book = meta.title, subtitle = meta.subtitle, lang = meta.lang,
    editor = os.getenv('HAS_EDITOR') == 'yes'}
  for name, html in pairs(variables) do all[name] = pandoc.MetaBlocks{text.block(html)} end
  return pandoc.write(pandoc.Pandoc(content, all), 'html', {
    template = pandoc.template.compile(TEMPLATE), html_math_method = 'katex', wrap_text = 'none',
  })
end

local function cover(meta)
  return across_pages(page(meta, front.blocks(), {
    cover = navigation.contents(function() return true end),
    pagetitle = 'Contents',
    neighbours = navigation.neighbours(nil, outline[1]),
  }), 'index')
end

local function chapter_page(meta, i)
  local content = linked.blocks(outline[i])
  local title = text.escape(pandoc.utils.stringify(content[1]))
  content = util.join(blocks.render(content), code.borrowed(outline[i].page))
  return across_pages(glossary.link_terms(page(meta, content, {
    contents = navigation.contents(function(j) return j == i end),
    pagetitle = title,
    neighbours = navigation.neighbours(outline[i - 1], outline[i + 1], outline[i]),
  })), outline[i].page)
end

function Pandoc(book)
  local setting = linked.key .. TEMPLATE .. util.slurp('book/metadata.yaml') .. os.getenv('LIVE')
    .. os.getenv('HAS_EDITOR')
  local function write(name, own_key, make)
    store.cached('pages/' .. name, pandoc.utils.sha1(setting .. own_key), function()
      local html = store.keeping_scraps('pages/' .. name .. '.scraps', make)
      store.write(('build/book/pages/%s.html'):format(name), html)
      store.write(('build/book/pages/%s.previews.js'):format(name), previews.script(name, html))
      return {}
    end)
    print(('build/book/pages/%s.html build/book/pages/%s.previews.js'):format(name, name))
  end

  write('index', linked.keys[1] .. linked.keys[#outline] .. front.source,
    function() return cover(book.meta) end)
  for i, chapter in ipairs(outline) do
    write(chapter.page, linked.keys[i], function() return chapter_page(book.meta, i) end)
  end
  store.write('build/book/pages/search-index.js', search.script())
  print('build/book/pages/search-index.js')
  return pandoc.Pandoc{}
end
