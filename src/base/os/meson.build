system = host_machine.system()
sources += files('os.c')

if system != 'windows'
  sources += files('posix.c', 'posix_names.c', 'posix_replace.c', 'posix_temporary.c',
    'posix_utf8.c')
endif
if system != 'emscripten'
  sources += files('desktop_host.c', 'desktop_page.c', 'desktop_tones.c', 'desktop_video.c')
endif

if system == 'windows'
  sources += files('windows.c', 'windows_analysis.c', 'windows_api.c', 'windows_command_line.c',
    'windows_console.c', 'windows_ending.c', 'windows_interrupts.c', 'windows_names.c',
    'windows_offscreen.c', 'windows_process.c', 'windows_replace.c', 'windows_scripts.c',
    'windows_temporary.c')
elif system == 'emscripten'
  sources += files('web.c', 'web_host.c', 'web_page.c', 'web_tones.c', 'web_video.c')
else
  sources += files('posix_ending.c', 'posix_offscreen.c', 'posix_process.c', 'posix_scripts.c')
endif
