// C enums for string sets and ODS enums. A set's value is the index of its case, so its `_parse`
// is the look-up itself. An ODS enum has numbers of its own, in an array beside the spellings.
#include "emit/c/api/enums.h"

#include <attrgen/str.h>

#include "emit/c/string/lookup.h"
#include "emit/c/string/standalone.h"
#include "emit/c/unit/literal.h"

enum { MOST_CASES_IN_COMMENT = 8, MOST_BYTES_IN_REMARK = 40 };

static const char *shown(emitter *unit, ag_str spelling) {
  const char *quoted = c_text_quote(unit->arena, ag_str_slice(spelling, 0, MOST_BYTES_IN_REMARK));
  return spelling.size > MOST_BYTES_IN_REMARK ? emitter_format(unit, "%s...", quoted) : quoted;
}

// "SAME" or "VALID"
static const char *cases_in_words(emitter *unit, const api_enum *type) {
  if (type->case_count > MOST_CASES_IN_COMMENT)
    return emitter_format(unit, "one of %zu strings", type->case_count);
  text_list others = {0};
  for (size_t i = 0; i + 1 < type->case_count; i++)
    LIST_PUSH(unit->arena, &others, shown(unit, type->cases[i].spelling));
  return emitter_format(unit, "%s%s%s", emitter_join(unit, &others, ", "),
                        others.count ? " or " : "",
                        shown(unit, type->cases[others.count].spelling));
}

static void write_description(emitter *unit, const api_enum *type) {
  const model_enum *ods = type->enumeration;
  ag_str about = ods && ods->summary.size ? ods->summary : ag_str_of(cases_in_words(unit, type));
  writer_blank(&unit->file);
  writer_comment(&unit->file, ods ? emitter_about(unit, ods->name, ods->span, about)
                                  : emitter_about(unit, type->set->name, type->set->span, about));
}

static void declare_plain(emitter *unit, const api_enum *type) {
  writer *out = &unit->file;
  writer_open(out, "typedef enum {");
  writer_line(out, "%s = -1,", type->invalid);
  for (size_t i = 0; i < type->case_count; i++) {
    const char *value = type->set ? "" : literal_unsigned(unit, type->cases[i].value);
    writer_line(out, "%s%s%s%s", type->enumerators[i], *value ? " = " : "", value,
                i + 1 < type->case_count ? "," : "");
    if (!ag_str_ends_with(ag_str_of(type->enumerators[i]), type->cases[i].spelling))
      writer_remark(out, ag_str_of(shown(unit, type->cases[i].spelling)));
  }
  writer_close(out, emitter_format(unit, "} %s;", type->type));
  if (type->case_total)
    writer_line(out, "enum { %s = %zu };", type->case_total, type->case_count);
}

static void declare_wide(emitter *unit, const api_enum *type) {
  writer *out = &unit->file;
  writer_line(out, "typedef uint64_t %s;", type->type);
  writer_line(out, "#define %s UINT64_MAX", type->invalid);
  for (size_t i = 0; i < type->case_count; i++) {
    writer_line(out, "#define %s UINT64_C(0x%llx)", type->enumerators[i],
                (unsigned long long)type->cases[i].value);
    writer_remark(out, ag_str_of(shown(unit, type->cases[i].spelling)));
  }
}

static void define_set_of(emitter *unit, const api_enum *type) {
  writer *out = &unit->file;
  writer_open(out, "static inline %s %s(const ag_attr *attr) {", type->type, type->of);
  writer_line(out, "ag_str text;");
  writer_line(out, "return ag_attr_get_string(attr, &text) ? %s(text) : %s;", type->parse,
              type->invalid);
  writer_close(out, "}");
}

void enums_declare(emitter *unit, const api_names *api) {
  for (const api_enum *type = api->enums; type < api->enums + api->enum_count; type++) {
    if (type->case_count == 0)
      continue;
    write_description(unit, type);
    (type->is_plain ? declare_plain : declare_wide)(unit, type);
    if (unit->options->mode == EMIT_ENUMS_ONLY)
      continue;
    writer_line(&unit->file, "%s %s(ag_str text);", type->type, type->parse);
    writer_line(&unit->file, "ag_str %s(%s value);", type->name, type->type);
    if (type->set)
      define_set_of(unit, type);
    else
      writer_line(&unit->file, "%s %s(const ag_attr *attr);", type->type, type->of);
  }
}

static void open_function(emitter *unit, const char *result, const char *name,
                          const char *parameter) {
  writer_blank(&unit->file);
  writer_open(&unit->file, "%s%s %s(%s) {", unit->in_header ? "static inline " : "", result, name,
              parameter);
}

// The spellings of an enum: an ag_set, or, in a header that has no runtime, code of their own.
typedef struct {
  size_t count;
  const char *index_of_text; // an expression
  const char *table, *array; // one is NULL
} spellings;

static spellings define_spellings(emitter *unit, ag_str title, const ag_str *cases, size_t count) {
  if (unit->in_header) {
    standalone_lookup lookup = standalone_define(unit, title, cases, count);
    return (spellings){count, emitter_format(unit, "%s(text)", lookup.find), NULL, lookup.cases};
  }
  const char *set = lookup_table(unit, title, cases, count);
  return (spellings){count, emitter_format(unit, "ag_set_find(text, &%s)", set), set, NULL};
}

static void open_name_function(emitter *unit, const api_enum *type) {
  open_function(unit, "ag_str", type->name, emitter_format(unit, "%s value", type->type));
}

// Returns the spelling at `index`, which may be out of range.
static void close_name_function(emitter *unit, const spellings *cases, const char *index) {
  writer *out = &unit->file;
  if (cases->table) {
    writer_line(out, "return ag_set_case(%s, &%s);", index, cases->table);
  } else {
    writer_line(out, "ag_str name = {\"\", 0};");
    writer_open(out, "if (%s < %zu) {", index, cases->count);
    writer_line(out, "name.data = %s[%s].data;", cases->array, index);
    writer_line(out, "name.size = %s[%s].size;", cases->array, index);
    writer_close(out, "}");
    writer_line(out, "return name;");
  }
  writer_close(out, "}");
}

static void define_set(emitter *unit, const api_enum *type) {
  const model_string_set *set = type->set;
  spellings cases = define_spellings(unit, set->name, set->cases, set->case_count);
  open_function(unit, type->type, type->parse, "ag_str text");
  writer_line(&unit->file, "return (%s)%s;", type->type, cases.index_of_text);
  writer_close(&unit->file, "}");

  open_name_function(unit, type);
  close_name_function(unit, &cases, "(size_t)value");
}

// An ODS enum's cases without those whose spelling came before.
typedef struct {
  LIST(ag_str) spellings;
  text_list enumerators;
} distinct_cases;

static distinct_cases distinct_cases_of(emitter *unit, const api_enum *type) {
  distinct_cases distinct = {0};
  ag_map seen = {.allocator = &memory_or_exit};
  for (size_t i = 0; i < type->case_count; i++) {
    void **place = ag_map_at(&seen, type->cases[i].spelling);
    if (*place)
      continue;
    *place = unit;
    LIST_PUSH(unit->arena, &distinct.spellings, type->cases[i].spelling);
    LIST_PUSH(unit->arena, &distinct.enumerators, type->enumerators[i]);
  }
  ag_map_free(&seen);
  return distinct;
}

// A dialect attribute stands for the integer that holds its parameter.
static void write_unwrapping(emitter *unit, const api_enum *type) {
  const model *all = unit->model;
  for (size_t i = 0; i < all->declared_defs.count; i++) {
    const pred_def *def = all->defs[i].declared;
    if (!pred_def_is_enum(def) || all->defs[i].parameters->enumeration != type->enumeration)
      continue;
    writer_open(&unit->file, "if (ag_attr_is_dialect(attr, %s, %s))",
                literal_str(unit, def->dialect), literal_str(unit, def->mnemonic));
    writer_line(&unit->file, "attr = ag_attr_parameter(&ag_defs[%zu], attr, 0);", i);
    writer_close(&unit->file, NULL);
  }
}

static void define_enum_of(emitter *unit, const api_enum *type, const char *values, size_t count) {
  writer *out = &unit->file;
  open_function(unit, type->type, type->of, "const ag_attr *attr");
  write_unwrapping(unit, type);
  writer_line(out, "uint64_t value = ag_attr_unsigned_value(attr);");
  writer_guarded(out, "ag_attr_kind_of(attr) != AG_ATTR_INTEGER", type->invalid);
  if (type->enumeration->is_flags) {
    uint64_t all = 0;
    for (size_t i = 0; i < type->case_count; i++)
      all |= type->cases[i].value;
    writer_line(out, "return value & ~UINT64_C(0x%llx) ? %s : value;", (unsigned long long)all,
                type->invalid);
  } else {
    writer_open(out, "for (size_t i = 0; i < %zu; i++)", count);
    writer_guarded(out, emitter_format(unit, "(uint64_t)%s[i] == value", values),
                   emitter_format(unit, "%s[i]", values));
    writer_close(out, NULL);
    writer_line(out, "return %s;", type->invalid);
  }
  writer_close(out, "}");
}

static void define_enum(emitter *unit, const api_enum *type) {
  writer *out = &unit->file;
  const ag_str title = type->enumeration->name;
  distinct_cases distinct = distinct_cases_of(unit, type);
  spellings cases =
      define_spellings(unit, title, distinct.spellings.items, distinct.spellings.count);
  const char *values =
      emitter_array(unit, type->type, &distinct.enumerators, false, "values_of", title);

  open_function(unit, type->type, type->parse, "ag_str text");
  writer_line(out, "int found = %s;", cases.index_of_text);
  writer_line(out, "return found < 0 ? %s : %s[found];", type->invalid, values);
  writer_close(out, "}");

  open_name_function(unit, type);
  writer_line(out, "size_t i = 0;");
  writer_open(out, "while (i < %zu && %s[i] != value)", cases.count, values);
  writer_line(out, "i++;");
  writer_close(out, NULL);
  close_name_function(unit, &cases, "i");
  if (!unit->in_header)
    define_enum_of(unit, type, values, cases.count);
}

void enums_define(emitter *unit, const api_names *api) {
  for (const api_enum *type = api->enums; type < api->enums + api->enum_count; type++) {
    if (type->case_count && type->set)
      define_set(unit, type);
    else if (type->case_count)
      define_enum(unit, type);
  }
}
