sources += files(
  'engine.c',
  'roots.c',
)
kernel_sources += {'taylor': files('kernel.c')}
