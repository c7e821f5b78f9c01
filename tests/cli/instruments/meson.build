names = ['commands', 'modes', 'verdicts']
