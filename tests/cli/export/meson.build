names = ['race', 'ffmpeg', 'handout', 'install', 'options', 'picture', 'sheet', 'video',
  'video_file', 'workload']
helpers = files('ffprobe.c')
