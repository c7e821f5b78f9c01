sources += files(
  'explicit.c',
  'implicit.c',
  'step.c',
)
