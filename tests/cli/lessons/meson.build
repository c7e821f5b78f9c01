names = ['claims', 'motions', 'physics']
