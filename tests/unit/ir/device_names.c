// TensorFlow's device names.
#include "../unit.h"

#include "base/memory.h"

#include <attrgen/device.h>
#include <string.h>

static ag_device parsed(const char *text) {
  ag_device device;
  ck_assert_msg(ag_device_parse(ag_str_of(text), &device), "%s", text);
  return device;
}

START_TEST(names_have_a_canonical_form) {
  static const char *const cases[][2] = {
      {"", ""},
      {"/", ""},
      {"/gpu:1", "/device:GPU:1"},
      {"/CPU:*", "/device:CPU:*"},
      {"/device:cpu", "/device:cpu:*"},
      {"/device:*:2", ""},
      {"/task:01/device:XLA_1:3/replica:2/job:w", "/job:w/replica:2/task:1/device:XLA_1:3"},
      {"/job:a/task:1/job:*/task:*", ""},
      {"/gpu:1/device:TPU", "/device:TPU:*"},
      {"/task:4294967296/replica:18446744073709551615", "/replica:-1/task:0"},
  };
  for (size_t i = 0; i < AG_COUNT(cases); i++) {
    ag_device device = parsed(cases[i][0]);
    char text[64];
    ck_assert_uint_eq(ag_device_format(&device, text, sizeof text), strlen(cases[i][1]));
    ck_assert_str_eq(text, cases[i][1]);
    ck_assert(!ag_device_get_error(ag_str_of(cases[i][0]), &(ag_device_error){0}));
    ck_assert_uint_eq(ag_device_suggest(ag_str_of(cases[i][0]), text, sizeof text), 0);
  }
}

START_TEST(a_field_can_be_changed_and_the_text_is_cut_to_fit) {
  ag_device device = parsed("/device:GPU");
  device.has_id = true;
  char text[14];
  ck_assert_str_eq((ag_device_format(&device, text, sizeof text), text), "/device:GPU:0");
  ck_assert_uint_eq(ag_device_format(&device, text, 5), 13);
  ck_assert_str_eq(text, "/dev");
  ck_assert_uint_eq(ag_device_format(&device, NULL, 0), 13);
}

START_TEST(an_error_names_the_bad_part_and_may_suggest_a_name) {
  static const char *const cases[][4] = {
      {"GPU:0", "GPU:0", "at the start", "/device:GPU:0"},
      {"job:a/gpu:0", "job:a", "at the start", "/job:a/device:GPU:0"},
      {"/physical_device:GPU:0", "/physical_device:GPU:0", "'/device:'", "/device:GPU:0"},
      {"/job:w/tpu:1", "/tpu:1", "'/device:'", "/job:w/device:TPU:1"},
      {"/XLA_CPU:1", "/XLA_CPU:1", "'/device:'", "/device:XLA_CPU:1"},
      {"/cpu", "/cpu", "'/device:'", "/device:CPU:*"},
      {"/Task:1", "/Task:1", "'/task:'", "/task:1"},
      {"/devcie:GPU:0", "/devcie:GPU:0", "'/device:'", "/device:GPU:0"},
      {"/job:my-job/task:0", "/job:my-job", "as the job", "/job:my_job/task:0"},
      {"/job:1st", "/job:1st", "as the job", ""},
      {"/job:w/", "/", "after '/'", "/job:w"},
      {"//cpu:0", "/", "after '/'", "/device:CPU:0"},
      {"/device:CPU:", "/device:CPU:", "device's id", "/device:CPU:*"},
      {"/gpu:0 ", "/gpu:0 ", "device's id", "/device:GPU:0"},
      {"/device:0", "/device:0", "device's type", ""},
      {"/replica:-1", "/replica:-1", "as the replica", ""},
      {"/task:18446744073709551616", "/task:18446744073709551616", "as the task", ""},
      {"TPU:x", "TPU:x", "at the start", ""},
      {"gpu:2147483648", "gpu:2147483648", "at the start", ""},
      {"somewhere", "somewhere", "at the start", ""},
  };
  for (size_t i = 0; i < AG_COUNT(cases); i++) {
    ag_str text = ag_str_of(cases[i][0]);
    ag_device device = {.id = 7};
    ck_assert(!ag_device_parse(text, &device) && device.id == 7);
    ag_device_error error;
    ck_assert(ag_device_get_error(text, &error));
    assert_text(error.part, cases[i][1]);
    ck_assert_msg(strstr(error.reason, cases[i][2]), "%s: %s", text.data, error.reason);
    char suggestion[64];
    ag_device_suggest(text, suggestion, sizeof suggestion);
    ck_assert_str_eq(suggestion, cases[i][3]);
  }
  ck_assert(!ag_device_parse(AG_STR("/gpu:0\0"), &(ag_device){0}));
}

START_TEST(names_match_by_the_fields_that_they_set) {
  ag_device full = parsed("/job:w/replica:0/task:1/device:GPU:2");
  ck_assert(ag_device_is_full(&full));
  static const char *const cases[][2] = {{"/job:w", "/job:x"},
                                         {"/replica:0", "/replica:1"},
                                         {"/task:1", "/task:0"},
                                         {"/device:GPU", "/device:gpu"},
                                         {"/device:*:2", "/device:*:0"}};
  for (size_t i = 0; i < AG_COUNT(cases); i++) {
    ag_device same = parsed(cases[i][0]);
    ag_device other = parsed(cases[i][1]);
    ck_assert(!ag_device_is_full(&same));
    ck_assert(ag_device_matches(&same, &full) && !ag_device_matches(&full, &same));
    ck_assert(ag_device_is_compatible(&full, &same));
    ck_assert(!ag_device_matches(&other, &full) && !ag_device_is_compatible(&full, &other));
  }
}

UNIT_SUITE("devices", names_have_a_canonical_form,
           a_field_can_be_changed_and_the_text_is_cut_to_fit,
           an_error_names_the_bad_part_and_may_suggest_a_name,
           names_match_by_the_fields_that_they_set)
