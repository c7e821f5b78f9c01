sources += files(
  'axes.c',
  'field.c',
  'icon.c',
  'input.c',
  'keyboard.c',
  'menu.c',
  'scroll.c',
  'shrunk_text.c',
  'touch.c',
  'ui.c',
  'widgets.c',
)
