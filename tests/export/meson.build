threaded = ['exporter']
opengl = ['drawing']
