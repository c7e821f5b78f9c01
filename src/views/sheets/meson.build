sources += files(
  'add_step_form.c',
  'export_progress.c',
  'export_rows.c',
  'export_sheet.c',
  'gallery.c',
  'gesture_rows.c',
  'help_sheet.c',
  'save_sheet.c',
  'share_sheet.c',
  'sheet.c',
  'thumbnail.c',
  'trust_sheet.c',
)
