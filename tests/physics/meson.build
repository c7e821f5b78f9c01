names = ['real']
