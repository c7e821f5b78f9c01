names = ['keys', 'lesson', 'lines', 'prose', 'released', 'save', 'scene_check', 'scene_load',
  'value']
helpers = files('expect.c')
