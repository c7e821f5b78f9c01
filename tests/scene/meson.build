names = ['keys', 'lesson', 'lines', 'prose', 'released', 'save', 'scene_check', 'scene_load',
  'unused_keys', 'value']
helpers = files('expect.c')
