names = ['maps']
