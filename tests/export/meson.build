names = ['run_table']
threaded = ['exporter']
opengl = ['drawing']
