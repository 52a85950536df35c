// The C functions of every.td.
#include <attrgen/attrgen.h>

ag_custom_parser parse_loop, parse_applies, infer_pair;

// (%i = %a, %j = %b) : i32, f32 attributes {...} { test } do { body }
void parse_loop(ag_parser *parser) {
  enum { STARTS, START_TYPES, END_TYPES, ATTRIBUTES, TEST, BODY };
  ag_parser_expect(parser, "(");
  do {
    ag_parser_accept_location(parser, ag_parser_expect_name(parser));
    ag_parser_expect(parser, "=");
    ag_parser_read_item(parser, STARTS);
  } while (ag_parser_accept(parser, ","));
  ag_parser_expect(parser, ")");
  ag_parser_expect(parser, ":");
  ag_parser_read(parser, START_TYPES);
  for (size_t i = 0; i < ag_parser_count(parser, START_TYPES); i++) {
    const ag_type *type = ag_parser_type(parser, START_TYPES, i);
    ag_parser_add_type(parser, END_TYPES, type);
    ag_parser_add_argument(parser, TEST, i, type);
    ag_parser_add_argument(parser, BODY, i, type);
  }
  ag_parser_read(parser, ATTRIBUTES);
  ag_parser_read(parser, TEST);
  ag_parser_expect(parser, "do");
  ag_parser_read(parser, BODY);
}

// A region, or `applies name` for one that holds that op.
void parse_applies(ag_parser *parser) {
  enum { TYPE, BODY };
  ag_context *context = ag_parser_context(parser);
  ag_str keyword = {0}, word = {0}, name = {0};
  if (ag_parser_sees(parser, "{")) {
    ag_parser_read(parser, BODY);
    return;
  }
  ag_attr_get_string(ag_parser_get(parser, ag_parser_argument_count(parser) - 1), &keyword);
  if (!ag_parser_accept_keyword(parser, &word) || !ag_str_equal(word, keyword) ||
      !ag_parser_accept_keyword(parser, &name)) {
    ag_parser_fail(parser, "expected the name of an op");
    return;
  }
  ag_region *body = ag_region_new(context);
  ag_block *block = ag_region_add_block(body);
  ag_value *item = ag_block_add_argument(block, ag_parser_type(parser, TYPE, 0), NULL);
  ag_block_append(block,
                  ag_op_new(context, name, &(ag_op_parts){.operands = &item, .operand_count = 1}));
  ag_parser_add_region(parser, BODY, body);
}

void infer_pair(ag_parser *parser) {
  const ag_type *wide = ag_parser_type(parser, 0, 0);
  ag_parser_add_type(
      parser, 1, ag_type_new_tuple(ag_parser_context(parser), (const ag_type *[]){wide, wide}, 2));
}
