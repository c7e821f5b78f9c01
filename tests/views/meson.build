names = ['drag_edit', 'layout', 'remark']
