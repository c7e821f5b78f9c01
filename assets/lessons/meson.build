# In the order of the gallery. tests/cli/lessons checks every number that their words state.
lessons = files('butterfly.ini', 'one-to-two.ini', 'energy.ini', 'mystery-planet.ini',
  'machines.ini', 'many-links.ini', 'shaking.ini', 'real-pendulum.ini', 'normal-modes.ini',
  'constraints.ini', 'lagrange.ini', 'road-to-chaos.ini', 'doubling.ini', 'trust.ini')
