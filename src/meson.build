includes = include_directories('.')
sources = []
kernels = [] # static libraries that are built with other flags

# In the order of inclusion: a folder includes only those before it.
foreach folder : ['base', 'physics', 'scene', 'analysis', 'recording', 'sim', 'gfx', 'ui', 'views',
    'export', 'app', 'cli']
  subdir(folder)
endforeach

core = declare_dependency(include_directories: includes, dependencies: libraries,
  link_with: static_library('pendula', sources, embedded, dependencies: libraries,
    link_with: kernels))
