-- The manifest that chapters/tools/manifest/parse.awk writes: a list of records for
-- each kind of row that the weaver needs.

local util = require 'util'

local COLUMNS = {
  page = {'page', 'file', 'kind', 'online', 'noun', 'number', 'part'},
  label = {'page', 'id', 'noun', 'number', 'name'},
  exercise = {'page', 'name', 'kind', 'difficulty', 'checked'},
}

local manifest = {}
for kind in pairs(COLUMNS) do manifest[kind] = pandoc.List() end

for line in io.lines('build/manifest.tsv') do
  local kind = line:match('^%a+')
  if COLUMNS[kind] then
    local cells, record = util.split(line, '\t'), {}
    for i, column in ipairs(COLUMNS[kind]) do record[column] = cells[i + 1] end
    manifest[kind]:insert(record)
  end
end

return manifest
