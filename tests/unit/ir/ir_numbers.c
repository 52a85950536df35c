// Integers and floats of every width. The texts expected are those that mlir-opt 22 prints.
#include "fixture.h"

#include "base/buffer.h"
#include "ir/float/float.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const ag_attr *integer(const char *type, int64_t value) {
  return ag_attr_new_integer(ir(), type_of(type), value);
}

START_TEST(integers_are_cut_or_extended_to_their_type) {
  assert_attr(integer("i8", 255), "-1 : i8");
  assert_attr(integer("ui8", -1), "255 : ui8");
  assert_attr(integer("i1", 2), "false");
  assert_attr(integer("si1", 1), "-1 : si1");
  assert_attr(integer("i0", 5), "0 : i0");
  assert_attr(integer("index", INT64_MIN), "-9223372036854775808 : index");
  assert_attr(integer("ui65", -1), "36893488147419103231 : ui65");
  ck_assert(integer("i8", 255) == integer("i8", -1));
  ck_assert(integer("i200", -2) == attr_of("-2 : i200"));
  ck_assert(integer("ui65", -1) == attr_of("36893488147419103231 : ui65"));
  ck_assert(ag_attr_new_wide_integer(ir(), type_of("i8"), NULL, 0) == integer("i8", 0));
  assert_refused(integer("f32", 1));
  assert_refused(ag_attr_new_wide_integer(ir(), type_of("i8"), NULL, 1));
}

START_TEST(integers_are_read_with_the_sign_asked_for) {
  static const struct {
    const char *text;
    bool fits;
    int64_t value, as_signed;
    uint64_t as_unsigned;
  } cases[] = {
      {"true", true, 1, -1, 1},
      {"2147483648 : i32", true, INT32_MIN, INT32_MIN, 2147483648},
      {"4294967295 : ui32", true, UINT32_MAX, -1, UINT32_MAX},
      {"9223372036854775808 : ui64", false, 0, INT64_MIN, UINT64_C(1) << 63},
      {"9223372036854775808 : i65", false, 0, INT64_MAX, UINT64_C(1) << 63},
      {"-9223372036854775808 : i128", true, INT64_MIN, INT64_MIN, UINT64_MAX},
      {"-9223372036854775809 : i128", false, 0, INT64_MIN, UINT64_MAX},
      {"-2 : i128", true, -2, -2, UINT64_MAX},
      {"5 : ui1000", true, 5, 5, 5},
      {"1.0", false, 0, 0, 0},
  };
  for (size_t i = 0; i < AG_COUNT(cases); i++) {
    const ag_attr *attr = attr_of(cases[i].text);
    int64_t value = 0;
    ck_assert_msg(ag_attr_get_integer(attr, &value) == cases[i].fits && value == cases[i].value &&
                      ag_attr_signed_value(attr) == cases[i].as_signed &&
                      ag_attr_unsigned_value(attr) == cases[i].as_unsigned,
                  "%s", cases[i].text);
  }
  ck_assert_uint_eq(ag_attr_word(attr_of("-1 : i130"), 2), 3);
  ck_assert_uint_eq(ag_attr_word(attr_of("-1 : i130"), 3), 0);
  ck_assert_uint_eq(ag_attr_word(attr_of("-2.0 : f32"), 0), 0xC0000000);
  bool truth = false;
  ck_assert(!ag_attr_get_bool(attr_of("1 : ui1"), &truth) && !truth);
  ck_assert(ag_attr_get_bool(attr_of("1 : i1"), &truth) && truth);
}

START_TEST(wide_integers_print_in_decimal_up_to_8192_bits) {
  static const char *const texts[] = {"-18446744073709551616 : i66",
                                      "1000000000000000000000000000 : i128",
                                      "-170141183460469231731687303715884105728 : i128"};
  for (size_t i = 0; i < AG_COUNT(texts); i++)
    assert_attr(attr_of(texts[i]), texts[i]);
  char text[3000];
  ag_attr_format(integer("ui8192", -1), text, sizeof text);
  ck_assert(strncmp(text, "1090748135", 10) == 0 && strlen(text) == 2467 + strlen(" : ui8192"));
  ag_attr_format(integer("ui8193", -1), text, sizeof text);
  ck_assert(strncmp(text, "0x0000000000000001FF", 20) == 0 &&
            attr_of(text) == integer("ui8193", -1));
}

START_TEST(floats_round_and_print_as_in_mlir) {
  static const char *const cases[][2] = {
      {"0.1 : f32", "1.000000e-01 : f32"},
      {"0.01 : f32", "0.00999999977 : f32"},
      {"1.0e-9 : f32", "9.99999971E-10 : f32"},
      {"1.0e-12 : f32", "9.99999996E-13 : f32"},
      {"0.7", "0.69999999999999996 : f64"},
      {"1.0e-7", "9.9999999999999995E-8 : f64"},
      {"1.0e-6", "9.9999999999999995E-7 : f64"},
      {"1.3 : f32", "1.300000e+00 : f32"},
      {"0.3", "3.000000e-01 : f64"},
      {"0.1 : f16", "9.997550e-02 : f16"},
      {"0.1 : bf16", "1.000980e-01 : bf16"},
      {"0.1 : f80", "0.100000000000000005551 : f80"},
      {"0.1 : f128", "0.100000000000000005551115123125782702 : f128"},
      {"-1.5 : f128", "-1.500000e+00 : f128"},
      {"-0.0", "-0.000000e+00 : f64"},
      {"1.5e300", "1.500000e+300 : f64"},
      {"4.9e-324", "4.940660e-324 : f64"},
      {"1.0e23", "9.9999999999999991E+22 : f64"},
      {"1234.5678 : f32", "1234.56775 : f32"},
      {"1234567.0 : f32", "0x4996B438 : f32"},
      {"12345678900000.0", "1.23456789E+13 : f64"},
      {"0.001234567891", "0.0012345678909999999 : f64"},
      {"0.00001234567891", "1.234567891E-5 : f64"},
      {"1.0e999 : f32", "0x7F800000 : f32"},
      {"1.0e999 : f80", "0x7FFF8000000000000000 : f80"},
      {"65519.0 : f16", "6.550400e+04 : f16"},
      {"65520.0 : f16", "0x7C00 : f16"},
      {"2049.0 : f16", "2.048000e+03 : f16"},
      {"2051.0 : f16", "2.052000e+03 : f16"},
      {"-1.0e9 : f4E2M1FN", "-6.000000e+00 : f4E2M1FN"},
      {"-1.0e9 : f8E4M3FN", "0xFF : f8E4M3FN"},
      {"1.0e9 : f8E4M3FNUZ", "0x80 : f8E4M3FNUZ"},
      {"-0.0 : f8E4M3FNUZ", "0.000000e+00 : f8E4M3FNUZ"},
      {"3.0 : f8E8M0FNU", "4.000000e+00 : f8E8M0FNU"},
      {"1.0e-50 : f8E8M0FNU", "5.877470e-39 : f8E8M0FNU"},
  };
  for (size_t i = 0; i < AG_COUNT(cases); i++)
    assert_attr(attr_of(cases[i][0]), cases[i][1]);
  assert_refused(ag_attr_new_float(ir(), type_of("i32"), 1));
  assert_refused(ag_attr_new_float_bits(ir(), NULL, 0, 0));
}

static double value_of(const char *text) {
  double value = 0;
  ck_assert(ag_attr_get_float(attr_of(text), &value));
  return value;
}

START_TEST(wide_floats_are_rounded_to_a_double_but_printed_exactly) {
  ck_assert(value_of("0x3FFF0000000000000800000000000000 : f128") == 1);
  ck_assert(value_of("0x3FFF0000000000000800000000000001 : f128") == 1 + 0x1p-52);
  ck_assert(value_of("0x7FFE8000000000000000 : f80") == INFINITY);
  ck_assert(value_of("0x1 : f80") == 0);
  ck_assert(isnan(value_of("0x3FFF0000000000000001 : f80")));
  assert_attr(attr_of("0x3FFF8000000000000001 : f80"), "0x3FFF8000000000000001 : f80");
}

START_TEST(not_a_number_survives_where_the_type_has_it) {
  for (ag_float_kind kind = AG_FLOAT_F8E3M4; kind <= AG_FLOAT_F128; kind++) {
    double value = 0;
    ag_attr_get_float(ag_attr_new_float(ir(), ag_type_new_float(ir(), kind), NAN), &value);
    ck_assert(isnan(value));
  }
  assert_attr(ag_attr_new_float(ir(), type_of("f8E8M0FNU"), -1), "0xFF : f8E8M0FNU");
}

START_TEST(every_narrow_encoding_comes_back_from_a_double) {
  for (ag_float_kind kind = AG_FLOAT_F4E2M1FN; kind <= AG_FLOAT_F16; kind++)
    for (uint64_t bits = 0; bits >> ag_float_width(kind) == 0; bits++) {
      double value = ag_float_decode(kind, (ag_float_bits){bits, 0});
      if (!isnan(value) && ag_float_encode(kind, value).low != bits)
        ck_abort_msg("%s: %x", ag_float_name(kind).data, (unsigned)bits);
    }
}

START_TEST(rounding_and_reading_agree_with_the_host) {
  uint64_t seed = 1;
  for (int i = 0; i < 20000; i++) {
    char text[64];
    snprintf(text, sizeof text, "%zu.%zue%d", unit_random(&seed, 1000),
             unit_random(&seed, (size_t)1 << unit_random(&seed, 32)),
             (int)unit_random(&seed, 84) - 50);
    double value = ag_float_parse(ag_str_of(text));
    double narrow = ag_float_decode(AG_FLOAT_F32, ag_float_encode(AG_FLOAT_F32, value));
    if (value != strtod(text, NULL) || narrow != (float)value)
      ck_abort_msg("%s", text);
  }
}

START_TEST(a_literal_may_be_of_any_length) {
  ag_buffer text = {0};
  ag_buffer_add_text(&text, "9007199254740993."); // halfway between two doubles
  ag_buffer_add_repeated(&text, '0', 5000);
  ck_assert(ag_float_parse(ag_buffer_text(&text)) == 0x1p53);
  ag_buffer_add_char(&text, '1');
  ck_assert(ag_float_parse(ag_buffer_text(&text)) == 0x1p53 + 2);
  text.size = 0;
  ag_buffer_add_text(&text, "-0.");
  ag_buffer_add_repeated(&text, '0', 200000);
  ag_buffer_add_text(&text, "25E+200001");
  ck_assert(ag_float_parse(ag_buffer_text(&text)) == -2.5);
  ag_buffer_free(&text);
  ck_assert(ag_float_parse(AG_STR("1.e99999999999999999999999")) == INFINITY);
  ck_assert(ag_float_parse(AG_STR("1.e-99999999999999999999999")) == 0);
}

UNIT_SUITE("numbers", integers_are_cut_or_extended_to_their_type,
           integers_are_read_with_the_sign_asked_for,
           wide_integers_print_in_decimal_up_to_8192_bits, floats_round_and_print_as_in_mlir,
           wide_floats_are_rounded_to_a_double_but_printed_exactly,
           not_a_number_survives_where_the_type_has_it,
           every_narrow_encoding_comes_back_from_a_double, rounding_and_reading_agree_with_the_host,
           a_literal_may_be_of_any_length)
