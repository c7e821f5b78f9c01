names = ['columns', 'project', 'refusal', 'saving', 'times']
helpers = files('made_table.c')
