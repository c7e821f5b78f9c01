sources += files(
  'fit_command.c',
  'fit_report.c',
  'input.c',
  'track_command.c',
)
