sources += files(
  'bodies.c',
  'drive.c',
  'event.c',
  'flight.c',
  'modes.c',
  'pendulum.c',
  'state.c',
)
subdir('methods')
subdir('systems')
subdir('two_link')
