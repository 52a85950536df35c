// The custom forms of modules, functions and calls.
#include "text/read/op/custom/custom.h"
#include "text/read/op/operation.h"
#include "text/read/value/attribute.h"
#include "text/read/value/type.h"

static const char *const module_properties[] = {"sym_name", "sym_visibility", NULL};
static const char *const call_properties[] = {"arg_attrs", "res_attrs", "no_inline", NULL};
static const char *const function_properties[] = {"sym_visibility", "arg_attrs", "res_attrs",
                                                  "no_inline", NULL};

static ag_str parse_symbol_name(ag_scanner *in) {
  if (ag_scan_peek(in) == '@')
    return ag_scan_symbol(in);
  ag_scan_reject(in, "expected valid '@'-identifier for symbol name");
  return AG_STR("");
}

static void parse_attributes_clause(ag_reader *reader, const ag_draft *draft,
                                    const char *const properties[]) {
  if (!ag_scan_accept_word(&reader->in, "attributes"))
    return;
  if (!ag_scan_sees_brace(&reader->in))
    ag_scan_missing(&reader->in, "expected '{' in attribute dictionary");
  ag_parse_custom_attrs(reader, draft, properties);
}

// module @name attributes {...} { body }
void ag_form_module(ag_reader *reader, ag_draft *draft) {
  if (ag_scan_peek(&reader->in) == '@')
    ag_draft_add_property(reader, AG_STR("sym_name"),
                          ag_attr_new_string(reader->context, ag_scan_symbol(&reader->in)));
  parse_attributes_clause(reader, draft, module_properties);
  ag_region *body = ag_parse_region(reader);
  if (body && !body->first)
    ag_region_add_block(body);
  AG_STACK(reader, regions, body);
}

// Pushes the type of an argument or a result, and the dictionary that may follow it.
static void push_parameter(ag_reader *reader, const ag_type *type) {
  const ag_attr *dictionary = ag_scan_sees_brace(&reader->in)
                                  ? ag_parse_dictionary(reader)
                                  : ag_attr_new_dictionary(reader->context, NULL, 0);
  AG_STACK(reader, types, type);
  AG_STACK(reader, attrs, dictionary);
}

// Pops the dictionaries from `base` on. NULL if all are empty.
static const ag_attr *pop_dictionaries(ag_reader *reader, size_t base) {
  bool any = false;
  for (size_t i = base; i < reader->stacks.attrs.count; i++)
    any = any || ag_attr_count(reader->stacks.attrs.items[i]) > 0;
  const ag_attr *all =
      any ? ag_attr_new_array(reader->context, AG_ABOVE(reader->stacks.attrs, base)) : NULL;
  reader->stacks.attrs.count = base;
  return all;
}

static void parse_arguments(ag_reader *reader, ag_named_arguments *named) {
  ag_scanner *in = &reader->in;
  if (!ag_scan_open(in, '(', ')', "expected '('"))
    return;
  bool have_names = ag_scan_peek(in) == '%';
  do {
    ag_named_argument argument = have_names ? ag_parse_named_argument(reader)
                                            : (ag_named_argument){.type = ag_parse_type(reader)};
    push_parameter(reader, argument.type);
    argument.location = ag_parse_trailing_location(reader);
    if (have_names)
      ag_add_named_argument(reader, named, argument);
    else
      ag_attach_location(reader, argument.location, NULL, NULL);
  } while (ag_scan_more(in, ')', "expected ')'"));
}

static void parse_results(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  if (ag_scan_peek(in) != '(') {
    ag_parse_result_types(reader);
  } else if (ag_scan_open(in, '(', ')', "expected '('")) {
    do
      push_parameter(reader, ag_parse_type(reader));
    while (ag_scan_more(in, ')', "expected ')'"));
  }
}

ag_signature ag_parse_function_signature(ag_reader *reader) {
  ag_stacks *stacks = &reader->stacks;
  ag_signature signature = {0};
  size_t inputs = stacks->types.count, dictionaries = stacks->attrs.count;
  parse_arguments(reader, &signature.arguments);
  signature.argument_attrs = pop_dictionaries(reader, dictionaries);
  size_t results = stacks->types.count;
  if (ag_scan_accept_text(&reader->in, "->"))
    parse_results(reader);
  signature.result_attrs = pop_dictionaries(reader, dictionaries);
  const ag_type *type = ag_type_new_function(reader->context, AG_ITEMS(stacks->types, inputs),
                                             results - inputs, AG_ABOVE(stacks->types, results));
  stacks->types.count = inputs;
  signature.type = ag_attr_new_type(reader->context, type);
  return signature;
}

static ag_region *parse_function_body(ag_reader *reader, ag_named_arguments arguments) {
  if (!ag_scan_sees_brace(&reader->in))
    return ag_region_new(reader->context);
  const char *at = reader->in.at;
  ag_region *body = ag_parse_region_with(reader, arguments);
  if (body && !body->first)
    ag_scan_fail(&reader->in, at, "custom op 'func.func' expected non-empty function body");
  return body;
}

// func.func private @name(%a: T {...}) -> (R {...}) attributes {...} { body }
void ag_form_function(ag_reader *reader, ag_draft *draft) {
  ag_scanner *in = &reader->in;
  const char *at = ag_scan_here(in);
  if (ag_scan_accept_word(in, "private") || ag_scan_accept_word(in, "public") ||
      ag_scan_accept_word(in, "nested"))
    ag_draft_add_property(reader, AG_STR("sym_visibility"),
                          ag_attr_new_string(reader->context, ag_scan_since(in, at)));
  ag_draft_add_property(reader, AG_STR("sym_name"),
                        ag_attr_new_string(reader->context, parse_symbol_name(in)));
  ag_signature signature = ag_parse_function_signature(reader);
  ag_draft_add_property(reader, AG_STR("arg_attrs"), signature.argument_attrs);
  ag_draft_add_property(reader, AG_STR("res_attrs"), signature.result_attrs);
  ag_draft_add_property(reader, AG_STR("function_type"), signature.type);
  ag_reader_built(reader, draft->at);
  parse_attributes_clause(reader, draft, function_properties);
  ag_region *body = parse_function_body(reader, signature.arguments);
  AG_STACK(reader, regions, body);
}

// func.call @callee(%a) {...} : (T) -> R
void ag_form_call(ag_reader *reader, ag_draft *draft) {
  ag_draft_add_property(reader, AG_STR("callee"),
                        ag_attr_new_symbol_ref(reader->context, parse_symbol_name(&reader->in)));
  ag_parse_operand_list(reader);
  ag_parse_custom_attrs(reader, draft, call_properties);
  ag_scan_expect(&reader->in, ':', "expected ':'");
  ag_parse_signature(reader, draft);
}
