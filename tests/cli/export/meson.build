names = ['ffmpeg', 'install', 'picture', 'video', 'video_file', 'workload']
helpers = files('ffprobe.c')
