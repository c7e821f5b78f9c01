names = ['claims', 'film', 'motions', 'physics']
