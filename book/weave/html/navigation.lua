-- The contents, and the links to the previous and next page.

local linked = require 'linked'
local store = require 'store'
local text = require 'html.text'

local navigation = {}
local titles = {}

local function entry(about, target, current)
  titles[about] = titles[about] or text.inlines(store.unpack_inlines(about.title))
  return ('<a href="%s"%s><span class="number">%s</span> <span>%s</span></a>')
    :format(target, current and ' aria-current="page"' or '', about.number, titles[about])
end

local function sections(chapter)
  local items = pandoc.List()
  for _, id in ipairs(chapter.sections) do
    items:insert('<li>' .. entry(linked.index.labels[id], chapter.page .. '.html#' .. id)
      .. '</li>')
  end
  return #items > 0 and '<ul>' .. table.concat(items) .. '</ul>' or ''
end

local GROUPS = {
  appendix = 'Appendices', guide = 'Guides', back = 'Reference', support = 'Supporting code',
}

-- Every chapter, with the sections of those whose index `expanded` accepts.
function navigation.contents(expanded)
  local items, kind = pandoc.List(), nil
  for i, chapter in ipairs(linked.index.outline) do
    local group = chapter.kind ~= kind and GROUPS[chapter.kind] or chapter.part or ''
    local link = entry(chapter, chapter.page .. '.html', expanded(i) and not expanded(0))
    kind = chapter.kind
    if group ~= '' then items:insert('<li class="part">' .. text.escape(group) .. '</li>') end
    items:insert(expanded(i) and '<li class="expanded">' .. link .. sections(chapter) .. '</li>'
      or '<li>' .. link .. '</li>')
  end
  return '<ul class="contents">' .. table.concat(items, '\n') .. '</ul>'
end

-- Where the preface's routes go from this chapter, if not to the following one. A
-- destination that several routes share is offered once, under the first of them.
local function jumps(current, following)
  local links, offered = pandoc.List(), {[following.page] = true}
  for _, route in ipairs(linked.index.outline[1].routes) do
    for k = 2, #route.stops do
      local from, to = linked.index.labels[route.stops[k - 1]], linked.index.labels[route.stops[k]]
      if from.page == current.page and not offered[to.page] then
        offered[to.page] = true
        links:insert(('<a href="%s.html">%s route: %s</a>')
          :format(to.page, text.escape(route.title), to.number))
      end
    end
  end
  return #links > 0 and '<p class="next jumps">' .. table.concat(links) .. '</p>' or ''
end

function navigation.neighbours(previous, following, current)
  local function side(class, chapter)
    return chapter and ('<p class="%s">%s</p>')
      :format(class, entry(chapter, chapter.page .. '.html'))
      or ''
  end
  return side('previous', previous) .. side('next', following)
    .. (current and following and jumps(current, following) or '')
end

return navigation
