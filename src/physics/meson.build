sources += files('aim.c', 'bell.c', 'cartesian.c', 'euler.c', 'event.c', 'flight.c', 'forces.c',
  'linear.c', 'method.c', 'model.c', 'modes.c', 'pendulum.c', 'rk4.c', 'simple.c', 'trebuchet.c')
