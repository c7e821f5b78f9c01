sources += files(
  'bell.c',
  'figure.c',
  'panel_rows.c',
  'pendulum_figure.c',
  'phase_portrait.c',
  'sketch.c',
  'trebuchet.c',
)
