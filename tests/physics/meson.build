names = ['real', 'forces', 'modes', 'systems']
