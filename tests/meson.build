test_arguments = ['-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
  '-DSDL_MINIMUM="@0@"'.format(sdl_minimum),
  '-DBUILD_DIR="@0@"'.format(meson.project_build_root())]
subdir('support')

# Any test may include physics/oscillator.h, a system that exists only in the tests.
oscillator = static_library('oscillator', 'physics/oscillator.c', dependencies: test_support)

# Each folder's meson.build lists its tests, where NAME stands for NAME_test.c:
#   names     plain tests
#   threaded  tests that also run under ThreadSanitizer
#   opengl    tests that make an OpenGL context in their own process; Mesa leaks, so no leak check
#   helpers   files() that are linked into every test of the folder
foreach folder : ['base', 'physics', 'scene', 'analysis', 'sim', 'sim/workers', 'gfx', 'ui',
    'recording/film', 'recording/fit', 'recording/table', 'recording/tracker',
    'views', 'export', 'app',
    'cli', 'cli/instruments', 'cli/systems', 'cli/export', 'cli/lessons', 'cli/recording',
    'window', 'window/instruments', 'window/mechanics', 'window/export', 'window/lessons']
  names = []
  threaded = []
  opengl = []
  helpers = []
  subdir(folder)
  suite = folder.split('/')[0]
  # Compiled, and so linted, only once.
  shared = helpers.length() == 0 ? [] : static_library(folder.replace('/', '-') + '-helpers',
    helpers, dependencies: test_support)
  foreach name : names + threaded + opengl
    title = folder.replace('/', '-') + '-' + name
    test(title, executable(title, folder / name + '_test.c',
        link_with: [shared, oscillator, pinned], dependencies: test_support),
      suite: name in threaded ? [suite, 'threads'] : suite,
      env: name in opengl ? ['LSAN_OPTIONS=detect_leaks=0'] : [],
      depends: suite in ['cli', 'window'] ? pendula : [],
      priority: suite == 'window' ? 1 : 0, timeout: 900)
  endforeach
endforeach

subdir('bench')
subdir('fuzz')
