sources += files(
  'csv.c',
  'encoder.c',
  'format.c',
  'picture.c',
  'png_file.c',
  'run_table.c',
  'vector.c',
  'vector_shapes.c',
  'vector_text.c',
  'video.c',
)
