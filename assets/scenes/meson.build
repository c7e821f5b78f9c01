# In the order of the gallery. Each file starts with a comment: its line in the gallery.
scenes = files('twins.ini', 'gentle.ini', 'chaos.ini', 'upside-down.ini', 'heavy-lower.ini',
  'heavy-upper.ini', 'moon.ini', 'weightless.ini', 'damped.ini')
