names = ['released', 'lesson', 'library', 'lines', 'save', 'value']
helpers = files('expect.c')
