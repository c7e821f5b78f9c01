names = ['divergence']
threaded = ['analyzer', 'cloud_scheduler', 'worker_pool']
helpers = files('../../analysis/measure.c')
