sources += files(
  'axes.c',
  'field.c',
  'icon.c',
  'input.c',
  'menu.c',
  'ui.c',
  'widgets.c',
)
