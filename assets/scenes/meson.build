# In the order of the gallery. Each file starts with a comment: its line in the gallery.
scenes = files('twins.ini', 'gentle.ini', 'chaos.ini', 'cloud.ini', 'upside-down.ini',
  'heavy-lower.ini', 'heavy-upper.ini', 'moon.ini', 'weightless.ini', 'damped.ini', 'simple.ini',
  'torus.ini', 'forces.ini', 'coordinates.ini', 'gyroscopic.ini', 'small-angles.ini', 'golden.ini',
  'beats.ini', 'whip.ini', 'rods.ini', 'bell.ini', 'silent-bell.ini', 'trebuchet.ini', 'triple.ini',
  'rope.ini', 'spring.ini', 'resonant.ini', 'period-doubling.ini', 'strange-attractor.ini',
  'kapitza.ini', 'standing.ini', 'sample.ini')
