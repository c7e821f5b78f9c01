sources += files(
  'cartesian.c',
  'euler.c',
  'linear.c',
  'method.c',
  'rk4.c',
)
subdir('precise')
subdir('taylor')
