sources += files(
  'explicit.c',
  'implicit.c',
  'section.c',
  'step.c',
)
