names = ['conventions', 'uncertainty', 'fit', 'refusals']
helpers = files('made.c')
