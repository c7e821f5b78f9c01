sources += files('csv.c', 'run_table.c')
