names = ['kept_runs', 'run', 'series', 'history', 'experiment', 'pacer']
threaded = ['physics_thread', 'study', 'film_viewer']
