names = ['drag', 'files', 'kept_work', 'keys', 'time']
opengl = ['monkey', 'slice']
helpers = files('rig.c')
