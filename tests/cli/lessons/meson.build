names = ['claims', 'physics']
