// Reading EnumInfo and EnumAttr records.
#include "model/constraint/enums.h"

#include "base/ascii.h"
#include "predicate/enumeration.h"

// Whether the `field` of the case `item` is new to the enum. Values may repeat, as aliases.
static bool is_distinct(model_builder *builder, const td_record *info, const td_value *item,
                        const char *field, model_table table) {
  ag_str text = td_field_string(td_record_of(item), field);
  const void **earlier = model_known(builder, table, info, text);
  if (*earlier)
    model_mistake(builder, td_value_site(item, info), "enum '%.*s' has the case '%.*s' twice",
                  AG_STR_ARGS(td_field_string(info, "className")), AG_STR_ARGS(text));
  bool is_first = !*earlier;
  *earlier = info;
  return is_first;
}

static const model_enum_case *read_cases(model_builder *builder, const td_record *info,
                                         const td_value *list) {
  model_enum_case *cases = NEW_ARRAY(builder->arena, model_enum_case, td_count(list));
  for (size_t i = 0; i < td_count(list); i++) {
    const td_record *record = td_record_of(td_at(list, i));
    cases[i] = (model_enum_case){td_field_string(record, "symbol"), td_field_string(record, "str"),
                                 (uint64_t)td_field_int(record, "value")};
    if (is_distinct(builder, info, td_at(list, i), "symbol", KNOWN_LOCAL_NAME))
      is_distinct(builder, info, td_at(list, i), "str", KNOWN_SPELLING);
  }
  return cases;
}

const model_enum *model_enum_of(model_builder *builder, const td_record *info) {
  record_note *note = model_note(builder, info);
  if (note->enumeration)
    return note->enumeration;
  const td_value *cases = td_field(info, "enumerants");
  if (!model_admit(builder, td_count(cases), td_site(info)))
    cases = NULL;
  model_enum *enumeration = NEW(builder->arena, model_enum);
  *enumeration = (model_enum){
      .index = builder->enums.count,
      .name = td_field_string(info, "className"),
      .cpp_type = td_field_string(info, "cppType"),
      .summary = td_field_string(info, "summary"),
      .span = td_site(info),
      .width = enumeration_width(info),
      .is_flags = enumeration_is_flags(info),
      .separator = ag_str_contains(td_field_string(info, "separator"), AG_STR(",")) ? ',' : '|',
      .cases = read_cases(builder, info, cases),
      .case_count = td_count(cases),
  };
  LIST_PUSH(builder->arena, &builder->enums, enumeration);
  return note->enumeration = enumeration;
}

// Lists the `literals` of a piece of an assembly format. False if it holds anything else.
static bool read_literals(ag_arena *arena, ag_str format, ag_str *tokens) {
  ag_buffer list = {.allocator = &memory_or_exit};
  ag_splitter pieces = ag_str_split(format, AG_STR("`"), AG_KEEP_EMPTY);
  bool is_plain = true;
  bool is_literal = false;
  for (ag_str piece; ag_splitter_next(&pieces, &piece); is_literal = !is_literal) {
    piece = ag_trim(piece);
    if (piece.size == 0 || ag_str_equal(piece, AG_STR("\\n"))) // these only steer the printer
      continue;
    is_plain &= is_literal;
    ag_buffer_add_text(&list, list.size ? " " : "");
    ag_buffer_add(&list, piece);
  }
  *tokens = memory_take(arena, &list);
  return is_plain;
}

// Whether `format` is the value between literals, which then go to `attr`.
static bool read_format(ag_arena *arena, ag_str format, model_enum_attr *attr) {
  const ag_str value = AG_STR("$value");
  size_t at = 0;
  return ag_str_find(format, value, &at) &&
         read_literals(arena, ag_str_slice(format, 0, at), &attr->before) &&
         read_literals(arena, ag_str_slice(format, at + value.size, format.size), &attr->after);
}

const model_enum_attr *model_enum_attr_of(model_builder *builder, const td_record *attr) {
  record_note *note = model_note(builder, attr);
  if (note->enum_attr)
    return note->enum_attr;
  const td_record *info = td_field_record(attr, "enum");
  model_enum_attr spelt = {
      .index = builder->enum_attrs.count,
      .dialect = td_field_string(td_field_record(attr, "dialect"), "name"),
      .mnemonic = td_field_string(attr, "mnemonic"),
  };
  if (!info || td_field_int(attr, "hasCustomAssemblyFormat") || enumeration_has_own_parser(info) ||
      !read_format(builder->arena, td_field_string(attr, "assemblyFormat"), &spelt))
    return NULL;
  spelt.enumeration = model_enum_of(builder, info);
  const model_enum_attr *result = memory_copy(builder->arena, &spelt, sizeof spelt);
  LIST_PUSH(builder->arena, &builder->enum_attrs, result);
  return note->enum_attr = result;
}

bool model_enum_has(const model_enum *enumeration, uint64_t value) {
  uint64_t flags = 0;
  for (size_t i = 0; i < enumeration->case_count; i++) {
    if (enumeration->cases[i].value == value)
      return true;
    flags |= enumeration->cases[i].value;
  }
  return enumeration->is_flags && (value & ~flags) == 0;
}
