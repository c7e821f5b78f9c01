names = ['commands', 'modes', 'verdicts', 'frequencies']
names += ['drive']
names += ['cascade']
