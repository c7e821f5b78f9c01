names = ['run', 'series', 'history', 'experiment', 'pacer']
threaded = ['physics_thread']
