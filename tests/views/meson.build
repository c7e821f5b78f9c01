names = ['change', 'compact_layout', 'compact_use', 'drag_edit', 'hide', 'layout',
  'panel', 'presented',
  'remark', 'scale', 'trust']
