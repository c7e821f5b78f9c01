pictures = []
foreach side : ['16', '24', '32', '48', '64', '256']
  pictures += custom_target(input: '../pendula.svg', output: 'icon-' + side + '.png',
    command: ['rsvg-convert', '--width', side, '--height', side, '--output', '@OUTPUT@', '@INPUT@'])
endforeach
# The largest stays a PNG inside the icon.
icon = custom_target(input: pictures, output: 'pendula.ico',
  command: ['icotool', '--create', '--output', '@OUTPUT@', '@INPUT0@', '@INPUT1@', '@INPUT2@',
    '@INPUT3@', '@INPUT4@', '--raw', '@INPUT5@'])

version = meson.project_version()
description = configure_file(input: 'pendula.rc.in', output: 'pendula.rc',
  configuration: {'VERSION': version, 'NUMBERS': version.replace('.', ',') + ',0'})
resources = import('windows').compile_resources(description, depends: icon,
  depend_files: 'pendula.manifest', include_directories: include_directories('.'))

# The same program twice: a shell waits only for the first kind, and only the second starts without
# a console.
executable('pendula', main_source, resources, dependencies: core)
executable('pendula-window', main_source, resources, dependencies: core, win_subsystem: 'windows')
