sources += files(
  'command.c',
  'handout_command.c',
  'help.c',
  'list_command.c',
  'only_option.c',
  'options.c',
  'outputs.c',
  'progress.c',
  'render_command.c',
  'request.c',
  'run_command.c',
  'save_command.c',
  'scene_picture.c',
  'window_command.c',
)
subdir('instruments')
subdir('systems')
