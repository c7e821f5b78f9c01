lessons = files('butterfly.ini')
