names = ['theme']
opengl = ['renderer']
