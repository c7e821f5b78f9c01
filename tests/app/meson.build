names = ['compare', 'add_step', 'autosave', 'docs', 'ended_run', 'lesson_flow', 'pen', 'presenter', 'touch',
  'wheel', 'whole_lesson', 'wording', 'stopwatch']
threaded = ['app', 'one_clock']
helpers = files('whiteboard.c')
names += ['drive_views']
names += ['recording']
