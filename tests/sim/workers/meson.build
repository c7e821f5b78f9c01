names = ['divergence']
threaded = ['analyzer', 'cloud_scheduler']
helpers = files('../../analysis/measure.c')
