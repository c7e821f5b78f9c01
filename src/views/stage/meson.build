sources += files(
  'angle_marks.c',
  'arrows.c',
  'cloud_layer.c',
  'drag.c',
  'drag_edit.c',
  'overlay.c',
  'refusal.c',
  'stage.c',
  'stage_notes.c',
  'trail.c',
  'view_extent.c',
  'virtual_work.c',
)
