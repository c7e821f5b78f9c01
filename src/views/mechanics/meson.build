sources += files('arrows.c', 'bell_figure.c', 'forces_plot.c', 'modes_view.c', 'overlay.c',
  'pendulum_figure.c', 'phase_portrait.c', 'readout.c', 'series_plot.c', 'sketch.c', 'torus_plot.c',
  'trebuchet_figure.c', 'virtual_work.c')
