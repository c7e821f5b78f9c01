sources += files(
  'angles_plot.c',
  'body_plot.c',
  'cursors.c',
  'energy_plot.c',
  'forces_plot.c',
  'peaks.c',
  'phase_plot.c',
  'plot_card.c',
  'plots.c',
  'separation_plot.c',
  'time_plot.c',
  'torus_plot.c',
)
