names = ['kept_runs', 'run', 'series', 'history', 'experiment', 'pacer']
threaded = ['physics_thread']
