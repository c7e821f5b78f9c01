sources += files(
  'paint.c',
  'plan.c',
  'scenery.c',
  'simulated.c',
)
