# Programs that print their figures; scripts/bench runs them one at a time.
benches = {
  'engine': ['engine.c'],
  'export': ['export.c'],
}
foreach name, files : benches
  if fs.is_file(files[0])
    benchmark(name, executable('bench-' + name, files, dependencies: test_support), timeout: 900)
  endif
endforeach
