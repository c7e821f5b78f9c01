sources += files('apply.c', 'chime.c', 'desk.c', 'export_file.c', 'exporter.c', 'pass.c',
  'player.c', 'recorder.c', 'save_as.c', 'settings.c', 'stats.c', 'tuning.c', 'undo.c', 'window.c')
