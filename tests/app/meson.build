names = ['docs']
threaded = ['app']
