sources += files(
  'experiment.c',
  'history.c',
  'physics_thread.c',
  'run.c',
  'separation_log.c',
)
subdir('mechanics')
subdir('workers')
