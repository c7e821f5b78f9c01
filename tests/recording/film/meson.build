names = ['file_kind', 'refusal']
threaded = ['film']
helpers = files('numbered.c')
