sources += files('os.c')

# Another platform puts its own files in place of these.
sources += files('posix.c', 'posix_ending.c', 'posix_offscreen.c', 'posix_process.c',
  'posix_replace.c', 'posix_scripts.c', 'posix_temporary.c', 'posix_utf8.c')
