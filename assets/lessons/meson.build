# In the order of the gallery. tests/cli/lessons checks every number that their words state.
lessons = files('butterfly.ini', 'one-to-two.ini', 'energy.ini', 'normal-modes.ini',
  'constraints.ini', 'road-to-chaos.ini', 'trust.ini', 'machines.ini')
