sources += files(
  'bifurcation_view.c',
  'divergence_view.c',
  'flip_picture.c',
  'flipmap_view.c',
  'instrument_controls.c',
  'instrument_layout.c',
  'live_crossings.c',
  'lyapunov_plot.c',
  'modes_view.c',
  'poincare_view.c',
)
