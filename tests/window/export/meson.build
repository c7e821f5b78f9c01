names = ['sheet']
helpers = files('../../cli/export/ffprobe.c')
