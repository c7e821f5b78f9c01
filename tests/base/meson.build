names = ['child', 'forecast', 'number', 'output', 'text']
