sources += files(
  'fit_command.c',
  'fit_report.c',
  'input.c',
  'notes.c',
  'track_command.c',
)
