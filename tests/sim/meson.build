names = ['run', 'experiment']
threaded = ['physics_thread']
