subdir('unit')
subdir('generated')
