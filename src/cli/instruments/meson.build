sources += files(
  'bifurcation_command.c',
  'divergence_command.c',
  'driven_section_report.c',
  'flipmap_command.c',
  'frequencies_command.c',
  'instrument_report.c',
  'lyapunov_command.c',
  'modes_command.c',
  'poincare_command.c',
  'resonance_command.c',
)
