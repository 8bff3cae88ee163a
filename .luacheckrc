std = 'lua53'
max_line_length = 100
read_globals = {'pandoc', 'PANDOC_VERSION'}
-- The entry points that pandoc looks for.
globals = {'Reader', 'Pandoc'}
