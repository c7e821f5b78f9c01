sources += files(
  'asset.c',
  'child.c',
  'error.c',
  'file_copy.c',
  'forecast.c',
  'formula.c',
  'formula_symbols.c',
  'formula_tokens.c',
  'free_name.c',
  'memory.c',
  'number.c',
  'output.c',
  'path.c',
  'suggestion.c',
  'text.c',
)
subdir('os')
