names = ['autosave', 'docs', 'ended_run', 'wheel', 'wording']
threaded = ['app', 'one_clock']
