sources += files(
  'canvas.c',
  'canvas_text.c',
  'draw_batches.c',
  'fonts.c',
  'image.c',
  'mesh.c',
  'renderer.c',
  'surface.c',
  'theme.c',
)
