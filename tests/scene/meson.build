names = ['released', 'lesson', 'scene_load', 'scene_check', 'keys', 'lines', 'save', 'value']
helpers = files('expect.c')
