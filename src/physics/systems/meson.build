sources += files(
  'bell.c',
  'chain.c',
  'double.c',
  'release_search.c',
  'simple.c',
  'spring.c',
  'trebuchet.c',
)
subdir('chain')
subdir('spring')
