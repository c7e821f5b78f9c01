sources += files(
  'kernel_table.c',
  'system.c',
)
kernel_sources += {'one_link': files('kernel.c')}
