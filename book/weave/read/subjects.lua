-- The glossary and the index of subjects, from what terms.lua found in the chapters.

local indexes = require 'read.indexes'
local problems = require 'read.problems'
local store = require 'store'
local util = require 'util'

local subjects = {}

local function sort_key(name)
  return name.key:gsub('-', ' '):gsub('[^%w ]', '') .. '\1' .. name.key
end

local function form(name)
  return store.unpack_inlines(name.form)
end

local function link_to(mark)
  return pandoc.Link(mark.place, '#' .. mark.id, '',
    {class = (mark.defines and 'definition' or 'place') .. (mark.online and ' online' or '')})
end

local function add_entry(subject, entry, chapter, number)
  local function refuse(message)
    problems.report(chapter, '.glossary', message:format(entry.name.words), number)
  end
  local defining = subject.marks:filter(function(mark) return mark.defines end)
  if subject.entry then
    refuse('the glossary already has "%s", from ' .. subject.file:gsub('%%', '%%%%'))
  elseif #defining == 0 then
    refuse('no [...]{.term} defines "%s"')
  end
  subject.name, subject.entry, subject.file = entry.name, entry, chapter.file
  subject.home = defining:find_if(function(mark) return mark.file == chapter.file end)
    or defining[1]
end

-- An entry's label lists its names, and the label of each of its marks leads to it.
local function label_entry(subject, labels)
  subject.id = 'gloss:' .. util.slug(subject.name.key)
  labels[subject.id] = {page = 'glossary', names = util.join({subject.name}, subject.entry.also)
    :map(function(name) return name.words end)}
  for _, mark in ipairs(subject.marks) do labels[mark.id].entry = subject.id end
end

-- Each subject has a `name` and `marks`. One in the glossary has its `entry` and its
-- defining mark, `home`; another name for it has it in `see`. Marks join the labels.
function subjects.gather(chapters, labels)
  local all, by_key = pandoc.List(), {}
  local function named(name)
    if not by_key[name.key] then
      by_key[name.key] = {name = name, marks = pandoc.List(), see = pandoc.List()}
      all:insert(by_key[name.key])
    end
    return by_key[name.key]
  end
  for _, chapter in ipairs(chapters) do
    for _, mark in ipairs(chapter.marks) do
      local subject = named(mark.name)
      if mark.name.words:find('^%l') then subject.name = mark.name end
      mark.file, labels[mark.id] = chapter.file, {page = chapter.outline.page}
      subject.marks:insert(mark)
    end
  end
  for _, chapter in ipairs(chapters) do
    for number, entry in ipairs(chapter.glossary) do
      add_entry(named(entry.name), entry, chapter, number)
      for _, name in ipairs(entry.also) do named(name).see:insert(named(entry.name)) end
    end
  end
  for _, subject in ipairs(all) do subject.key = sort_key(subject.name) end
  table.sort(all, function(a, b) return a.key < b.key end)
  for _, subject in ipairs(all) do
    if subject.entry then label_entry(subject, labels) end
  end
  return all
end

function subjects.glossary(all)
  local entries = all:filter(function(subject) return subject.entry end):map(function(subject)
    local line, also = pandoc.List{pandoc.Strong(form(subject.name))}, subject.entry.also
    if #also > 0 then
      line:extend(util.join({pandoc.Space(), pandoc.Str('(also ')},
        util.separated(also:map(function(name) return {pandoc.Emph(form(name))} end), ';'),
        {pandoc.Str(')')}))
    end
    return pandoc.Para(pandoc.Span(util.join(line, {pandoc.Str('.'), pandoc.Space()},
      store.unpack_inlines(subject.entry.text), {pandoc.Space(), link_to(subject.home)}),
      {id = subject.id}))
  end)
  return pandoc.Div(entries, {class = 'glossary'})
end

function subjects.index(all)
  return indexes.listed(all:map(function(subject)
    local links = subject.marks:map(link_to)
    for _, other in ipairs(subject.see) do
      local link = link_to(other.home)
      link.classes[1] = 'see'
      link.content = util.join(
        {pandoc.Emph(#subject.marks > 0 and 'see also' or 'see'), pandoc.Space()}, form(other.name))
      links:insert(link)
    end
    return {key = subject.key, term = form(subject.name), links = links}
  end), 'The place where a term is defined is in bold.')
end

return subjects
