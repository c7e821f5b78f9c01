sources += files(
  'kernel_table.c',
  'model.c',
  'section.c',
  'system.c',
  'tangent.c',
)

# A vector is two registers wide, so that one half computes while the other waits. Vectors never
# cross a call, so the notes on their calling convention do not apply.
kernel_source = files('kernel.c')
kernel_flags = cc.get_supported_arguments('-Wno-psabi')
x86 = host_machine.cpu_family().startswith('x86')
foreach name, flags : {
  'scalar': [],
  'sse2': ['-DREAL_LANES=4'],
  'avx2': ['-DREAL_LANES=8'] + (x86 ? ['-mavx2'] : []),
  'avx512': ['-DREAL_LANES=16'] + (x86 ? ['-mavx512f'] : []),
}
  kernels += static_library('two-link-kernel-' + name, kernel_source, include_directories: includes,
    c_args: kernel_flags + flags + ['-DKERNEL=two_link_kernel_' + name])
endforeach
