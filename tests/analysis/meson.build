names = ['batch', 'flip', 'section', 'spectrum', 'sweep']
helpers = files('measure.c', 'wide_kernel.c')
