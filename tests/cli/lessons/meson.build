names = ['claims']
