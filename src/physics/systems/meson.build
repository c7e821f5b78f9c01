sources += files(
  'bell.c',
  'double.c',
  'release_search.c',
  'simple.c',
  'trebuchet.c',
)
