names = ['child', 'forecast', 'memory', 'number', 'output', 'text']
