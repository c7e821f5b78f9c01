sources += files('asset.c', 'child.c', 'error.c', 'memory.c', 'number.c', 'output.c', 'platform.c',
  'text.c')
