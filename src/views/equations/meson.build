sources += files(
  'chart.c',
  'energies_part.c',
  'equations_view.c',
  'motion_part.c',
  'rule_part.c',
  'term_signs.c',
  'terms.c',
)
