names = ['add_step', 'autosave', 'docs', 'ended_run', 'lesson_flow', 'touch', 'wheel', 'wording']
threaded = ['app', 'one_clock']
