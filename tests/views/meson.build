names = ['change', 'drag_edit', 'layout', 'remark', 'trust']
