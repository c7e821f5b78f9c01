names = ['axes', 'field', 'input', 'menu', 'touch', 'ui', 'widgets']
helpers = files('driver.c')
