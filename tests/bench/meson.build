# Programs that print their figures; scripts/bench runs them one at a time.
foreach name : ['run', 'engine', 'window', 'busy_window', 'timeline', 'export', 'recording']
  executable(name, name + '.c', 'textbook.c', dependencies: test_support)
endforeach
executable('peer_engine', 'peer_engine.c', dependencies: test_support)
