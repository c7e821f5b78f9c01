names = ['axes', 'field', 'input', 'menu', 'ui', 'widgets']
helpers = files('driver.c')
