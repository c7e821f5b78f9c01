names = ['lanes', 'lane_scheduler', 'cloud', 'plan', 'flip_map', 'section', 'lyapunov', 'sweep', 'verdict', 'driven_spectrum', 'more_systems', 'power_spectrum',
  'chain_lanes']
helpers = files('measure.c', 'wide_kernel.c', 'wide_chain_kernel.c', '../physics/oscillator.c')
names += ['driven_section', 'resonance']
names += ['cascade', 'taylor_scheduler']
