sources += files(
  'experiment.c',
  'history.c',
  'physics_thread.c',
  'run.c',
  'separation_log.c',
  'series.c',
)
subdir('workers')
