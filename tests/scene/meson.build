names = ['recording_file', 'keys', 'lesson', 'lines', 'prose', 'released', 'save', 'scene_check', 'scene_load',
  'system_change', 'unused_keys', 'value']
helpers = files('expect.c')
