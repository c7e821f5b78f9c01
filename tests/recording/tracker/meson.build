names = ['simulated', 'accuracy', 'camera', 'quirks', 'refusals']
helpers = files('filmed.c')
