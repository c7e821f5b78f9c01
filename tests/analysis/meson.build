names = ['lanes', 'cloud', 'plan', 'flip_map', 'section', 'lyapunov', 'sweep', 'verdict', 'power_spectrum']
helpers = files('measure.c', 'wide_kernel.c', '../physics/oscillator.c')
