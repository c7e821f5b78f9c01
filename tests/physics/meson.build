names = ['accelerations', 'real', 'state', 'bodies', 'modes', 'methods', 'linear', 'cartesian',
  'systems', 'double', 'simple', 'bell', 'trebuchet']
