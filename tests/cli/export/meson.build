names = ['install', 'picture', 'video']
helpers = files('ffprobe.c')
