sources += files('course.c', 'modes_command.c', 'ring_command.c', 'throw_command.c')
