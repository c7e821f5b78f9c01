sources += files('asset.c', 'child.c', 'error.c', 'memory.c', 'number.c', 'output.c', 'os/posix.c',
  'text.c')
