sources += files(
  'asset.c',
  'child.c',
  'error.c',
  'memory.c',
  'number.c',
  'output.c',
  'path.c',
  'suggestion.c',
  'text.c',
)
subdir('os')
