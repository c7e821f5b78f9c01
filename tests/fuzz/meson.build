# libFuzzer targets, which scripts/fuzz builds with clang.
foreach name : ['formula', 'scene', 'table', 'value']
  executable(name, name + '_fuzz.c', 'invariant.c', dependencies: core, include_directories: '..',
    link_args: '-fsanitize=fuzzer', build_by_default: false)
endforeach
