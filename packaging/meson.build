if host_machine.system() == 'emscripten'
  subdir('web')
  subdir_done()
elif host_machine.system() == 'windows'
  subdir('windows')
  subdir_done()
endif

data = get_option('datadir')
install_data('pendula.desktop', install_dir: data / 'applications')
install_data('pendula.svg', install_dir: data / 'icons/hicolor/scalable/apps')

# Both are printed from the program's own tables, so they cannot fall behind it.
man_page = custom_target('man-page', output: 'pendula.1', capture: true,
  command: executable('print-man-page', 'man_page.c', dependencies: core),
  install: true, install_dir: get_option('mandir') / 'man1')
completion = custom_target('completion', output: 'pendula', capture: true,
  command: executable('print-completion', 'completion.c', dependencies: core),
  install: true, install_dir: data / 'bash-completion/completions')

install_data('../LICENSE', '../third_party/README.md', '../third_party/Inter.txt',
  '../third_party/STIX.txt', '../third_party/cglm.txt',
  rename: ['LICENSE', 'third_party/README.md', 'third_party/Inter.txt', 'third_party/STIX.txt',
    'third_party/cglm.txt'],
  install_dir: data / 'doc/pendula')
