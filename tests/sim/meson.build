names = ['kept_runs', 'run', 'horizon', 'series', 'history', 'experiment', 'pacer']
threaded = ['physics_thread', 'measurement', 'film_viewer']
