sources += files(
  'course.c',
  'ring_command.c',
  'throw_command.c',
)
