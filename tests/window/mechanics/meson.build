names = ['course']
