unit_support += files('fixture.c')
unit_tests += files(
  'device_names.c',
  'ir_affine.c',
  'ir_attrs.c',
  'ir_context.c',
  'ir_elements.c',
  'ir_numbers.c',
  'ir_ops.c',
  'ir_reports.c',
  'ir_tree.c',
  'ir_types.c',
)
