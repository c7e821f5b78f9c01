threaded = ['desk']
