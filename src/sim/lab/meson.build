sources += files('lab.c')
