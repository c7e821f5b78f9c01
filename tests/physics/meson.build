names = ['accelerations', 'real', 'state', 'bodies', 'modes', 'methods', 'linear', 'cartesian', 'precise',
  'systems', 'drive', 'double', 'simple', 'bell', 'trebuchet', 'chain', 'chain_linear',
  'spring', 'spring_step']
