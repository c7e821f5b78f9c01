names = ['run']
