sources += files(
  'ring_command.c',
  'system_run.c',
  'throw_command.c',
)
