names = ['released', 'lesson', 'scene_load', 'lines', 'save', 'value']
helpers = files('expect.c')
