project('pendula', 'c', version: '0.1.0', license: 'MIT', meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release'])

cc = meson.get_compiler('c')

# A fused multiply-add rounds once instead of twice, and chaos magnifies that last bit.
add_project_arguments('-ffp-contract=off', '-D_XOPEN_SOURCE=700',
  '-DPENDULA_VERSION="@0@"'.format(meson.project_version()), language: 'c')
# The x87 unit keeps extra digits between operations, which changes the last bit too.
if host_machine.cpu_family() == 'x86'
  add_project_arguments('-msse2', '-mfpmath=sse', language: 'c')
endif
add_project_arguments(cc.get_supported_arguments('-Wshadow', '-Wconversion', '-Wstrict-prototypes',
  '-Wmissing-prototypes', '-Wold-style-definition', '-Wformat=2', '-Wvla', '-Wundef',
  '-Wwrite-strings', '-Wno-missing-field-initializers'), language: 'c')

embed = executable('embed', 'scripts/embed.c', native: true)
embedded = []

subdir('third_party')
subdir('assets')
subdir('shaders')
subdir('src')

main_source = files('src/main.c')
# A port links its own program, in its folder of packaging/.
if get_option('libraries') == ''
  pendula = executable('pendula', main_source, dependencies: core, install: true)
endif
subdir('packaging')

subdir('tests/pinned')
if cmocka.found()
  subdir('tests')
endif
