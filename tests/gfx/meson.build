names = ['pattern', 'formula', 'text', 'theme']
opengl = ['renderer']
