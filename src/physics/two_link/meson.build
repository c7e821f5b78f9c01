sources += files(
  'kernel_table.c',
  'model.c',
  'section.c',
  'system.c',
  'tangent.c',
)
kernel_sources += {'two_link': files('kernel.c')}
