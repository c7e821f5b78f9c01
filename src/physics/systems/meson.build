sources += files(
  'bell.c',
  'chain.c',
  'double.c',
  'release_search.c',
  'simple.c',
  'trebuchet.c',
)
subdir('chain')
