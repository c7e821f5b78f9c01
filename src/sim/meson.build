sources += files(
  'experiment.c',
  'history.c',
  'pacer.c',
  'physics_thread.c',
  'run.c',
  'separation_log.c',
  'series.c',
  'trust.c',
)
subdir('workers')
