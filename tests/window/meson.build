names = ['drag', 'files', 'kept_work', 'keys', 'layouts', 'machine', 'time']
opengl = ['monkey', 'slice']
helpers = files('rig.c')
