// The C that every.td needs.
#include <attrgen/attrgen.h>

ag_custom_parser parse_order;

// `[b, 0, 1]`, where b stands for the batch dimension, and perhaps `* 0.5`.
void parse_order(ag_parser *parser) {
  ag_context *context = ag_parser_context(parser);
  int64_t spatial[8], position = 0;
  size_t count = 0;
  ag_parser_expect(parser, "[");
  do {
    if (ag_parser_accept(parser, "b"))
      ag_parser_set(parser, 0, ag_attr_new_i64(context, position));
    else if (count < 8 && ag_parser_accept_integer(parser, &spatial[count]))
      count++;
    else
      ag_parser_fail(parser, "expected 'b' or one of at most %d numbers", 8);
    position++;
  } while (ag_parser_accept(parser, ","));
  ag_parser_expect(parser, "]");
  if (!ag_parser_get(parser, 0))
    ag_parser_fail(parser, "the batch dimension is missing");
  ag_parser_set(parser, 1, ag_attr_new_integer_list(context, spatial, count));
  double gain = 1;
  if (ag_parser_accept(parser, "*") && !ag_parser_accept_float(parser, &gain))
    ag_parser_fail(parser, "expected a gain");
  ag_parser_set(parser, 2,
                ag_attr_new_float(context, ag_type_new_float(context, AG_FLOAT_F64), gain));
}
