sources += files(
  'bodies.c',
  'drive.c',
  'drive_reach.c',
  'event.c',
  'flight.c',
  'modes.c',
  'pendulum.c',
  'polar.c',
  'state.c',
)
kernel_sources = {} # each is compiled once for every instruction set
subdir('methods')
subdir('one_link')
subdir('systems')
subdir('two_link')

# A vector is two registers wide, so that one half computes while the other waits. Vectors never
# cross a call, so the notes on their calling convention do not apply.
kernel_flags = cc.get_supported_arguments('-Wno-psabi')
x86 = host_machine.cpu_family().startswith('x86')
foreach name, flags : {
  'scalar': [],
  'sse2': ['-DREAL_LANES=4'],
  'avx2': ['-DREAL_LANES=8'] + (x86 ? ['-mavx2'] : []),
  'avx512': ['-DREAL_LANES=16'] + (x86 ? ['-mavx512f'] : []),
}
  foreach prefix, source : kernel_sources
    function = prefix + '_kernel_' + name
    kernels += static_library(function, source, include_directories: includes,
      c_args: kernel_flags + flags + ['-DKERNEL=' + function])
  endforeach
endforeach
