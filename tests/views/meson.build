names = ['stage', 'change', 'compact_layout', 'compact_use', 'cursors', 'drag_edit', 'hide', 'instruments', 'layout',
  'panel', 'plots', 'presented',
  'remark', 'scale', 'step_layout', 'trust', 'measuring']
names += ['drive', 'chain', 'equations', 'equations_view']
helpers += files('formula_value.c')
names += ['cascade']
