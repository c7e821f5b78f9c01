names = ['released', 'lesson', 'scene_load', 'scene_check', 'keys', 'lines', 'prose', 'save', 'value']
helpers = files('expect.c')
