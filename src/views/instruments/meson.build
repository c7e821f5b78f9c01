sources += files('bifurcation_view.c', 'cloud_layer.c', 'divergence_view.c', 'flip_picture.c',
  'flipmap_view.c', 'instrument_controls.c', 'live_crossings.c', 'palette.c', 'poincare_view.c',
  'raster.c', 'spectrum_plot.c', 'station.c')
