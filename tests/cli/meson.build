names = ['bits', 'commands', 'failure', 'misread', 'overwrite', 'refusal', 'render', 'run', 'work', 'frames']
