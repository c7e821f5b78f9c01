names = ['change', 'compact_layout', 'compact_use', 'drag_edit', 'hide', 'instruments', 'layout',
  'panel', 'presented',
  'remark', 'scale', 'trust', 'measuring']
