sources += files('experiment.c', 'gap.c', 'history.c', 'live.c', 'run.c')
subdir('lab')
subdir('mechanics')
