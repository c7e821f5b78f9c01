names = ['number', 'output', 'text']
