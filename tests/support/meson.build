support_sources = files(
  'check.c',
  'cli.c',
  'apparatus.c',
  'desktop.c',
  'drawn.c',
  'pdf.c',
  'pixels.c',
  'sandbox.c',
  'subprocess.c',
  'table.c',
  'visit.c',
  'xserver.c',
)

support_library = static_library('support', support_sources,
  include_directories: '..',
  c_args: test_arguments,
  dependencies: [core, cmocka, dependency('x11', include_type: 'system')])

test_support = declare_dependency(
  link_with: support_library,
  include_directories: '..',
  compile_args: test_arguments,
  dependencies: [core, cmocka])
