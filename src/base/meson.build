sources += files('asset.c', 'error.c', 'memory.c', 'number.c', 'output.c', 'platform.c', 'text.c')
