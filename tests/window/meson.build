names = ['drag', 'files', 'kept_work', 'keys', 'layouts', 'machine', 'recording', 'time']
opengl = ['monkey', 'slice']
helpers = files('rig.c')
