names = ['commands', 'modes', 'verdicts', 'frequencies']
names += ['drive']
