sources += files(
  'compact_screen.c',
  'part_view.c',
  'presenter_screen.c',
  'screen.c',
  'screen_scale.c',
  'swing_view.c',
)
subdir('chrome')
subdir('common')
subdir('equations')
subdir('instruments')
subdir('plots')
subdir('recording')
subdir('sheets')
subdir('stage')
subdir('systems')
