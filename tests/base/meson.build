names = ['child', 'forecast', 'memory', 'number', 'output', 'path', 'text']
