sources += files(
  'screen.c',
)
subdir('chrome')
subdir('common')
subdir('instruments')
subdir('plots')
subdir('sheets')
subdir('stage')
subdir('systems')
