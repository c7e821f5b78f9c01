sources += files(
  'gallery_index.c',
  'keys.c',
  'lesson.c',
  'lines.c',
  'plain_text.c',
  'png_scene.c',
  'prose.c',
  'quotes.c',
  'save.c',
  'scene_build.c',
  'scene_check.c',
  'scene_load.c',
  'twin.c',
  'unit.c',
  'value.c',
)
subdir('systems')
