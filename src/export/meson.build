sources += files('csv.c', 'format.c', 'picture.c', 'run_table.c')
