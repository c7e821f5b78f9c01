sources += files(
  'auto_step.c',
  'kernel_table.c',
  'model.c',
  'modes.c',
  'tangent.c',
)
kernel_sources += {'chain': files('kernel.c')}
