sources += files(
  'bodies.c',
  'event.c',
  'flight.c',
  'modes.c',
  'pendulum.c',
  'state.c',
)
subdir('methods')
subdir('systems')
subdir('two_link')
