names = ['docs', 'wording']
threaded = ['app']
names += ['autosave', 'ended_run']
