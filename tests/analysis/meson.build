names = ['lanes', 'flip_map', 'section', 'lyapunov', 'sweep']
helpers = files('measure.c', 'wide_kernel.c')
