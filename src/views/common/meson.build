sources += files(
  'actions.c',
  'camera.c',
  'control.c',
  'curve.c',
  'frame.c',
  'palette.c',
  'raster.c',
  'readout.c',
  'slider_scale.c',
)
