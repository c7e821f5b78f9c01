names = ['docs']
threaded = ['desk']
