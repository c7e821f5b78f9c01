names = ['real', 'forces', 'modes', 'bell', 'trebuchet', 'systems']
