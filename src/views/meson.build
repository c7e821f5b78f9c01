sources += files('actions.c', 'angle_marks.c', 'angles_plot.c', 'camera.c', 'caption.c',
  'control.c', 'energy_plot.c', 'export_progress.c', 'export_sheet.c', 'figure.c', 'frame.c',
  'gallery.c', 'grab.c', 'help_sheet.c', 'notch.c', 'panel.c', 'panel_rows.c', 'phase_plot.c',
  'plots.c', 'pose.c', 'save_sheet.c', 'screen.c', 'separation_plot.c', 'sheet.c', 'stage.c',
  'stage_notes.c', 'thumbnail.c', 'time_plot.c', 'top_bar.c', 'trace.c', 'trail.c', 'transport.c',
  'trust_sheet.c')
subdir('instruments')
subdir('mechanics')
