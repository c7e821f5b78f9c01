names = ['commands', 'modes', 'verdicts', 'frequencies']
