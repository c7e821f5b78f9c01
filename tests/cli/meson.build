names = ['bits', 'commands', 'failure', 'misread', 'refusal', 'render', 'run']
names = ['bits', 'commands', 'failure', 'refusal', 'render', 'run']
names += ['overwrite', 'work']
