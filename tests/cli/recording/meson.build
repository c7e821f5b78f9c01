names = ['fit', 'notes', 'track']
