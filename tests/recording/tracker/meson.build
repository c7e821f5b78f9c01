names = ['simulated', 'accuracy', 'quirks', 'refusals']
helpers = files('filmed.c')
