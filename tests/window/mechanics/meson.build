names = ['mechanics']
