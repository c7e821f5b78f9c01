sources += files(
  'comparison.c',
  'film_viewer.c',
  'fitted_scene.c',
  'model_curve.c',
  'study.c',
  'study_keys.c',
  'study_task.c',
)
