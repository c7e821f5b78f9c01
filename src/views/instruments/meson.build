sources += files('pending.c')
