names = ['run', 'experiment']
threaded = ['live']
