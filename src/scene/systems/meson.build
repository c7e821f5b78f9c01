sources += files(
  'bell.c',
  'chain.c',
  'double.c',
  'names.c',
  'ring_warning.c',
  'simple.c',
  'spring.c',
  'table.c',
  'throw_verdict.c',
  'trebuchet.c',
)
