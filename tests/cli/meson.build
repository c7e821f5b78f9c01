names = ['bits', 'commands', 'failure', 'misread', 'refusal', 'render', 'run']
