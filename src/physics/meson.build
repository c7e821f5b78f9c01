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

# Vectors never cross a call, so the notes on their calling convention do not apply. Without errno,
# a square root is one vector instruction.
kernel_flags = cc.get_supported_arguments('-Wno-psabi', '-fno-math-errno')
x86 = host_machine.cpu_family().startswith('x86')
foreach name, set : {
  'scalar': {'lanes': 0, 'flags': []},
  'sse2': {'lanes': 2, 'flags': []},
  'avx2': {'lanes': 4, 'flags': x86 ? ['-mavx2'] : []},
  'avx512': {'lanes': 8, 'flags': x86 ? ['-mavx512f'] : []},
}
  foreach prefix, source : kernel_sources
    function = prefix + '_kernel_' + name
    # A vector is two registers wide, so that one half computes while the other waits. The Taylor
    # kernel takes turns by itself, and gains from that only in a browser, where loops cost more.
    lanes = set['lanes'] * (prefix == 'taylor' and host_machine.cpu_family() != 'wasm32' ? 1 : 2)
    kernels += static_library(function, source, include_directories: includes,
      c_args: kernel_flags + set['flags'] + ['-DKERNEL=' + function]
        + (lanes == 0 ? [] : ['-DREAL_LANES=@0@'.format(lanes)]))
  endforeach
endforeach
