names = ['bits', 'commands', 'failure', 'refusal', 'render', 'run']
