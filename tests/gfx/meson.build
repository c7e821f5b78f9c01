names = ['formula', 'pattern', 'text', 'theme']
opengl = ['renderer']
