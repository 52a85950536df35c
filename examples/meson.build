
subdir('own_ir')
subdir('tpu')
