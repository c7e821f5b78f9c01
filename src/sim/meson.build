sources += files(
  'check_copy.c',
  'experiment.c',
  'history.c',
  'kept_runs.c',
  'pacer.c',
  'physics_thread.c',
  'run.c',
  'run_between.c',
  'run_limits.c',
  'separation_log.c',
  'series.c',
  'stopwatch.c',
  'trust.c',
)
subdir('measurement')
subdir('workers')
