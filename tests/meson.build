test_arguments = ['-DSOURCE_DIR="@0@"'.format(meson.project_source_root())]
test_support = declare_dependency(include_directories: '.', dependencies: [core, cmocka],
  compile_args: test_arguments,
  link_with: static_library('support', 'support/check.c', 'support/table.c',
    c_args: test_arguments, dependencies: [core, cmocka]))

# Each folder sets `names`: NAME stands for NAME_test.c. Those in `threaded` also run under TSan.
foreach folder : ['physics', 'analysis', 'sim']
  names = []
  threaded = []
  subdir(folder)
  foreach name : names + threaded
    program = executable(folder + '-' + name, folder / name + '_test.c', dependencies: test_support)
    test(name, program, suite: name in threaded ? [folder, 'threads'] : folder, timeout: 300)
  endforeach
endforeach
