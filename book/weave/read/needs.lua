-- What each chapter needs and takes on trust, and the routes through the book. They
-- are shown to the reader, and checked against each other and against the text.

local boxes = require 'read.boxes'
local problems = require 'read.problems'
local util = require 'util'

local needs = {}
local ASIDES = {routine = true, exercise = true, glossary = true}
local ENDINGS = {Exercises = true, ['Further reading'] = true}

local function ids_in(attribute)
  local ids = pandoc.List()
  for id in (attribute or ''):gmatch('%S+') do ids:insert(id) end
  return ids
end

-- The references that a reader cannot skip, each with its count among those to its label.
local function reliances(chapter)
  local found, counts, skipped_level = pandoc.List(), {}, nil
  local function scan(blocks, aside)
    for _, block in ipairs(blocks) do
      if block.t == 'Header' and block.level <= (skipped_level or math.huge) then
        local skipped = block.classes:includes('optional') or ENDINGS[pandoc.utils.stringify(block)]
        skipped_level = skipped and block.level or nil
      elseif block.t == 'Div' then
        scan(block.content, aside or ASIDES[block.classes[1] or ''])
      else
        block:walk{Cite = function(cite)
          local id = cite.citations[1].id
          counts[id] = (counts[id] or 0) + 1
          if not aside and not skipped_level and (id:find('^eq:') or boxes.kind(id)) then
            found:insert({id = id, occurrence = counts[id]})
          end
        end}
      end
    end
  end
  scan(chapter.blocks, false)
  return found
end

-- linked.lua gives these links their words.
local function links(ids, class)
  return util.separated(ids:map(function(id)
    return {pandoc.Link({}, '#' .. id, '', {class = class})}
  end), ';')
end

local function line_under_title(declared)
  local line = pandoc.List{pandoc.Strong('Needs'), pandoc.Space()}
  line:extend(#declared.chapters > 0 and links(declared.chapters, 'titled')
    or {pandoc.Str('no earlier chapter')})
  if #declared.trusts > 0 then
    line:extend{pandoc.Str('.'), pandoc.Space(), pandoc.Strong('Takes on trust'), pandoc.Space()}
    line:extend(links(declared.trusts, 'titled'))
  end
  return pandoc.Div(pandoc.Para(util.join(line, {pandoc.Str('.')})), {class = 'needs'})
end

-- Returns what the chapter's title declares, or nil, and adds the line that says so.
function needs.declare(chapter)
  local about = chapter.blocks[1].attributes
  if not about.needs then
    if about.trusts then problems.report_line(chapter, 1, 'trusts= goes with needs=') end
    return nil
  end
  local declared = {chapters = ids_in(about.needs), trusts = ids_in(about.trusts),
    reliances = reliances(chapter)}
  chapter.blocks:insert(2, line_under_title(declared))
  return declared
end

-- Returns the title and stops of each route. A route now holds its title, text and stops.
function needs.routes(chapter)
  local routes = pandoc.List()
  chapter.blocks = chapter.blocks:walk{Div = util.by_class{route = function(div)
    local ids = ids_in(div.attributes.chapters)
    routes:insert({title = div.attributes.title, stops = ids})
    if not div.attributes.title or #ids == 0 then
      problems.report(chapter, '{.route', 'a route needs title="..." and chapters="..."', #routes)
    end
    return pandoc.Div(util.join({pandoc.Plain(util.phrase(div.attributes.title or ''))},
      div.content, {pandoc.Para(links(ids, 'stop'))}), {class = 'route'})
  end}}
  return routes
end

local function is_main(chapter)
  return chapter.outline.kind == 'main'
end

local function needed_by(chapter)
  return chapter.needs and chapter.needs.chapters or {}
end

local function reach(chapter, by_id, reached)
  for _, id in ipairs(needed_by(chapter)) do
    if by_id[id] and not reached[by_id[id]] then
      reached[by_id[id]] = true
      reach(by_id[id], by_id, reached)
    end
  end
  return reached
end

local function check_chapter(chapter, by_id, by_page, labels)
  for _, id in ipairs(chapter.needs.chapters) do
    if not by_id[id] then
      problems.report_line(chapter, 1, 'no chapter is labelled ' .. id)
    elseif is_main(by_id[id]) and by_id[id].order >= chapter.order then
      problems.report_line(chapter, 1, ('needs %s, which does not come earlier'):format(id))
    end
  end
  local trusted, reached = {}, reach(chapter, by_id, {})
  for _, id in ipairs(chapter.needs.trusts) do
    trusted[id] = true
    if not labels[id] or not boxes.kind(id) then
      problems.report_line(chapter, 1, 'no box is labelled ' .. id)
    end
  end
  for _, reliance in ipairs(chapter.needs.reliances) do
    local label = labels[reliance.id]
    local home = label and by_page[label.page]
    if home and is_main(home) and home.order < chapter.order and not reached[home]
        and not trusted[label.box or label.id] then
      problems.report(chapter, '@' .. label.id,
        ('%s is in %s, which this chapter does not need; add that to needs=, or a box to trusts=')
          :format(label.id, home.id), reliance.occurrence)
    end
  end
end

local function check_route(chapter, number, by_id)
  local function refuse(message) problems.report(chapter, '{.route', message, number) end
  local read = {}
  for _, id in ipairs(chapter.routes[number].stops) do
    if not by_id[id] then refuse('no chapter is labelled ' .. id) end
    for _, needed in ipairs(needed_by(by_id[id] or {})) do
      if by_id[needed] and is_main(by_id[needed]) and not read[needed] then
        refuse(('%s needs %s, which does not come earlier on this route'):format(id, needed))
      end
    end
    read[id] = true
  end
end

function needs.check(chapters, labels)
  local by_id, by_page = {}, {}
  for _, chapter in ipairs(chapters) do
    by_id[chapter.id], by_page[chapter.outline.page] = chapter, chapter
  end
  for _, chapter in ipairs(chapters) do
    if chapter.needs then check_chapter(chapter, by_id, by_page, labels) end
    for number in ipairs(chapter.routes) do check_route(chapter, number, by_id) end
  end
end

return needs
