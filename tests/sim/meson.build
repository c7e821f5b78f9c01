names = ['run', 'series', 'history', 'experiment']
threaded = ['physics_thread']
