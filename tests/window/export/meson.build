names = ['sheet']
helpers = files('../../cli/export/probe.c')
