sources += files(
  'axes.c',
  'field.c',
  'icon.c',
  'input.c',
  'keyboard.c',
  'menu.c',
  'shrunk_text.c',
  'ui.c',
  'widgets.c',
)
