names = ['pattern', 'text', 'theme']
opengl = ['renderer']
