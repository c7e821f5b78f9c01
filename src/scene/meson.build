sources += files(
  'gallery_index.c',
  'keys.c',
  'lesson.c',
  'lines.c',
  'png_scene.c',
  'save.c',
  'scene_load.c',
  'setup.c',
  'unit.c',
  'value.c',
)
