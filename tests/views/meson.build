names = ['drag_edit', 'layout']
