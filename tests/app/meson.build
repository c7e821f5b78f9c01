names = ['docs', 'wording']
threaded = ['app']
