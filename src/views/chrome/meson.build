sources += files(
  'caption.c',
  'notice.c',
  'pace_note.c',
  'panel.c',
  'panel_rows.c',
  'timeline.c',
  'title_bar.c',
  'top_bar.c',
  'transport.c',
  'trust_label.c',
)
