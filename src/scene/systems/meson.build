sources += files(
  'bell.c',
  'double.c',
  'names.c',
  'simple.c',
  'table.c',
  'trebuchet.c',
)
