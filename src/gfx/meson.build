sources += files('batches.c', 'canvas.c', 'fonts.c', 'image.c', 'mesh.c', 'renderer.c', 'surface.c',
  'theme.c', 'type.c')
