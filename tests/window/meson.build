names = ['drag', 'files', 'keys', 'time']
opengl = ['monkey', 'slice']
helpers = files('rig.c')
names += ['kept_work']
