names = ['accelerations', 'real', 'state', 'bodies', 'modes', 'methods', 'linear', 'cartesian', 'precise', 'taylor',
  'systems', 'drive', 'double', 'simple', 'bell', 'trebuchet', 'chain', 'chain_linear',
  'spring', 'spring_step']
helpers = files('wide_taylor_kernel.c')
