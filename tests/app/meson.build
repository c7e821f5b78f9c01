names = ['autosave', 'docs', 'ended_run', 'touch', 'wheel', 'wording']
threaded = ['app', 'one_clock']
