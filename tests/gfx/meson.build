names = ['text', 'theme']
opengl = ['renderer']
