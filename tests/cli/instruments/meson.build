names = ['commands', 'modes']
