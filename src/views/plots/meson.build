sources += files(
  'angles_plot.c',
  'body_plot.c',
  'energy_plot.c',
  'forces_plot.c',
  'phase_plot.c',
  'plots.c',
  'separation_plot.c',
  'time_plot.c',
  'torus_plot.c',
)
