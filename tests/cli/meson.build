names = ['bits', 'failure', 'refusal', 'render', 'run']
