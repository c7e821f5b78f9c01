names = ['install', 'picture', 'video']
helpers = files('probe.c')
