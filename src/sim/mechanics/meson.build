sources += files(
  'ring.c',
  'throw.c',
)
