sources += files('euler.c', 'model.c', 'pendulum.c', 'rk4.c')
