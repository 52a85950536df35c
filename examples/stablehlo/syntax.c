// Reads the roles of a convolution's axes, as in [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f].
#include <attrgen/attrgen.h>

ag_custom_parser parse_convolution_axes;

enum { MOST_SPATIAL_AXES = 64 };

// Reads the axes of one tensor. Sets three arguments from `first` on: the places of the two
// `letters`, and the places of the numbers, in their order.
static void parse_roles(ag_parser *parser, size_t first, const char *const letters[2]) {
  ag_context *context = ag_parser_context(parser);
  int64_t lettered[2] = {-1, -1};
  int64_t numbered[MOST_SPATIAL_AXES];
  for (size_t i = 0; i < MOST_SPATIAL_AXES; i++)
    numbered[i] = -1;

  size_t count = 0;
  int64_t place = 0;
  ag_parser_expect(parser, "[");
  do {
    int64_t number = -1;
    int64_t *role = NULL;
    if (ag_parser_accept(parser, letters[0]))
      role = &lettered[0];
    else if (ag_parser_accept(parser, letters[1]))
      role = &lettered[1];
    else if (ag_parser_accept_integer(parser, &number) && number >= 0 && number < MOST_SPATIAL_AXES)
      role = &numbered[number], count++;

    if (!role)
      ag_parser_fail(parser, "expected '%s', '%s' or a number from 0 to %d", letters[0], letters[1],
                     MOST_SPATIAL_AXES - 1);
    else if (*role >= 0)
      ag_parser_fail(parser, "two axes have this role");
    else
      *role = place++;
  } while (ag_parser_accept(parser, ","));
  if (!ag_parser_expect(parser, "]"))
    return;

  for (size_t i = 0; i < 2; i++) {
    if (lettered[i] < 0)
      ag_parser_fail(parser, "no axis has the role '%s'", letters[i]);
    ag_parser_set(parser, first + i, ag_attr_new_i64(context, lettered[i]));
  }
  for (size_t i = 0; i < count; i++)
    if (numbered[i] < 0)
      ag_parser_fail(parser, "no axis has the number %zu", i);
  ag_parser_set(parser, first + 2, ag_attr_new_integer_list(context, numbered, count));
}

void parse_convolution_axes(ag_parser *parser) {
  static const char *const of_data[] = {"b", "f"};
  static const char *const of_kernel[] = {"i", "o"};
  parse_roles(parser, 0, of_data);
  ag_parser_expect(parser, "x");
  parse_roles(parser, 3, of_kernel);
  ag_parser_expect(parser, "->");
  parse_roles(parser, 6, of_data);
}
