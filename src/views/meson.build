sources += files(
  'screen.c',
  'swing_view.c',
)
subdir('chrome')
subdir('common')
subdir('instruments')
subdir('plots')
subdir('sheets')
subdir('stage')
subdir('systems')
