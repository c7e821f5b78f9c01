names = ['conventions', 'doubt', 'fit', 'refusals']
helpers = files('made.c')
