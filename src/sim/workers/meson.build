sources += files(
  'analyzer.c',
  'cloud_job.c',
  'cloud_scheduler.c',
  'divergence.c',
  'instrument_job.c',
  'worker_pool.c',
)
