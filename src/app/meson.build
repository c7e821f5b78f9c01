sources += files('apply.c', 'chime.c', 'desk.c', 'export_file.c', 'exporter.c', 'pass.c',
  'player.c', 'recorder.c', 'settings.c', 'stats.c', 'undo.c', 'window.c')
