names = ['cascade', 'chain', 'change', 'compact_layout', 'compact_use', 'cursors', 'drag_edit',
  'drive', 'equations', 'equations_view', 'hide', 'instruments', 'layout', 'measuring', 'panel',
  'plots', 'presented', 'recording_layout', 'recording_use', 'remark',
  'scale', 'stage', 'step_layout', 'trust']
helpers = files('formula_names.c', 'formula_value.c', 'made_race.c')
