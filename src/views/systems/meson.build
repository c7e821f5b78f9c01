sources += files(
  'bell.c',
  'double.c',
  'figure_parts.c',
  'hinged_drag.c',
  'hinged_figure.c',
  'simple.c',
  'table.c',
  'trebuchet.c',
)
