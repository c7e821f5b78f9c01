sources += files(
  'comparison.c',
  'film_viewer.c',
  'fitted_scene.c',
  'model_curve.c',
  'measurement.c',
  'measurement_keys.c',
  'measurement_task.c',
)
