sources += files(
  'bifurcation_command.c',
  'divergence_command.c',
  'flipmap_command.c',
  'lyapunov_command.c',
  'measurement.c',
  'modes_command.c',
  'poincare_command.c',
)
