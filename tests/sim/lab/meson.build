names = ['divergence']
threaded = ['lab', 'swarm']
helpers = files('../../analysis/measure.c')
