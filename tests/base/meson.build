names = ['child', 'number', 'output', 'text']
