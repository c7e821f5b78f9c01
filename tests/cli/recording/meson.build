names = ['fit', 'track']
