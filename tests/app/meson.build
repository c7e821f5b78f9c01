names = ['autosave', 'docs', 'ended_run', 'wording']
threaded = ['app']
