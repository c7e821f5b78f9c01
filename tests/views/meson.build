names = ['change', 'compact_layout', 'compact_use', 'drag_edit', 'layout', 'remark', 'scale', 'trust']
