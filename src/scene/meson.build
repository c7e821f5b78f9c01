sources += files('catalog.c', 'keys.c', 'lesson.c', 'library.c', 'lines.c', 'png_scene.c', 'save.c',
  'setup.c', 'unit.c', 'value.c')
