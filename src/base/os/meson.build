sources += files('os.c')

if host_machine.system() == 'windows'
  sources += files('windows.c', 'windows_analysis.c', 'windows_api.c', 'windows_command_line.c',
    'windows_console.c', 'windows_ending.c', 'windows_interrupts.c', 'windows_names.c',
    'windows_offscreen.c', 'windows_process.c', 'windows_replace.c', 'windows_scripts.c',
    'windows_temporary.c')
  subdir_done()
endif

sources += files('posix_names.c')
if host_machine.system() == 'emscripten'
  sources += files('posix.c', 'posix_replace.c', 'posix_temporary.c', 'posix_utf8.c', 'web.c')
  sources += files('web_page.c')
  sources += files('web_host.c', 'web_tones.c')
else
  sources += files('desktop_page.c')
  sources += files('desktop_host.c', 'desktop_tones.c')
  sources += files('posix.c', 'posix_ending.c', 'posix_offscreen.c', 'posix_process.c',
    'posix_replace.c', 'posix_scripts.c', 'posix_temporary.c', 'posix_utf8.c')
endif
