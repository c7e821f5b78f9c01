sources += files(
  'caption.c',
  'panel.c',
  'top_bar.c',
  'transport.c',
)
