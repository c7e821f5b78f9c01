names = ['pose', 'layout']
