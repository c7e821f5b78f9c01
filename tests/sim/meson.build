names = ['kept_runs', 'run', 'horizon', 'series', 'history', 'experiment', 'pacer']
threaded = ['physics_thread', 'study', 'film_viewer']
