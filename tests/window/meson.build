names = ['drag', 'files', 'keys', 'time']
opengl = ['monkey']
helpers = files('rig.c')
