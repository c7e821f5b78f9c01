sources += files('divergence.c', 'herd.c', 'lab.c', 'pool.c', 'swarm.c', 'task.c')
