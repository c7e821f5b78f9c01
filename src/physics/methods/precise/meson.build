sources += files(
  'model.c',
  'precise.c',
  'step.c',
)
