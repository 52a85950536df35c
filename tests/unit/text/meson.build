case_paths = configuration_data()
case_paths.set_quoted('CASE_FOLDER', meson.current_source_dir() / 'cases')
configure_file(output: 'case_paths.h', configuration: case_paths)

unit_support += files('outcome.c')
unit_tests += files('text_api.c', 'text_cases.c', 'text_limits.c', 'text_round_trip.c')
