test_support = declare_dependency(
    include_directories
    : '..', dependencies
    : [ core, cmocka ], compile_args
    : test_arguments, link_with
    : static_library('support', 'check.c', 'cli.c', 'desktop.c', 'pixels.c', 'sandbox.c',
                     'subprocess.c', 'table.c', 'xserver.c', include_directories
                     : '..', c_args
                     : test_arguments, dependencies
                     : [ core, cmocka,
                         dependency('x11', include_type
                                    : 'system') ]))
