# Programs that print their figures; scripts/bench runs them one at a time.
foreach name : ['run', 'window', 'timeline', 'engine', 'export']
  if fs.is_file(name + '.c')
    executable(name, name + '.c', 'textbook.c', dependencies: test_support)
  endif
endforeach
