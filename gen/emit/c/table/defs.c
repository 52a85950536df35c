// The tables of <attrgen/format_tables.h>. Predicates and parameters point at defs, and defs at the
// rule set, so both are declared before anything is defined.
#include "emit/c/table/tables.h"

#include "emit/c/unit/literal.h"

#include <inttypes.h>

#define NAMED(constant) [constant] = #constant

static const char *const step_kinds[] = {
    NAMED(AG_STEP_SEQUENCE), NAMED(AG_STEP_TOKEN),   NAMED(AG_STEP_SPACE), NAMED(AG_STEP_SLOT),
    NAMED(AG_STEP_CALL),     NAMED(AG_STEP_UNKNOWN), NAMED(AG_STEP_IF),    NAMED(AG_STEP_ELSE),
    NAMED(AG_STEP_STRUCT),   NAMED(AG_STEP_CLAUSES), NAMED(AG_STEP_KEY),
};

static const char *const parameter_kinds[] = {
    NAMED(AG_PARAMETER_ATTR),     NAMED(AG_PARAMETER_TYPE),     NAMED(AG_PARAMETER_BOOL),
    NAMED(AG_PARAMETER_SIGNED),   NAMED(AG_PARAMETER_UNSIGNED), NAMED(AG_PARAMETER_ENUM),
    NAMED(AG_PARAMETER_FLOAT),    NAMED(AG_PARAMETER_STRING),   NAMED(AG_PARAMETER_AFFINE_MAP),
    NAMED(AG_PARAMETER_INTEGERS), NAMED(AG_PARAMETER_FLOATS),
};

static const char *const directives[] = {
    NAMED(AG_DIRECTIVE_FUNCTION_TYPE), NAMED(AG_DIRECTIVE_SIGNATURE),
    NAMED(AG_DIRECTIVE_INDEX_LIST), NAMED(AG_DIRECTIVE_DIMENSIONS)};

// Each list is in the order of the bits.
static const char *const step_flags[] = {
    "AG_STEP_OPTIONAL", "AG_STEP_REFERENCE", "AG_STEP_QUALIFIED", "AG_STEP_KEYWORD",
    "AG_STEP_SIZES",    "AG_STEP_SHAPE",     "AG_STEP_IMPLIED",   "AG_STEP_ARGUMENTS"};
static const char *const parameter_flags[] = {
    "AG_PARAMETER_LIST",    "AG_PARAMETER_NULLABLE", "AG_PARAMETER_SELF_TYPE",
    "AG_PARAMETER_QUOTED",  "AG_PARAMETER_OPEN",     "AG_PARAMETER_OPAQUE_DEFAULT",
    "AG_PARAMETER_UNQUOTED"};
static const char *const def_flags[] = {"AG_DEF_IS_TYPE", "AG_DEF_IS_DOTTED", "AG_DEF_PRINTS_TEXT",
                                        "AG_DEF_IS_UNSHAPED"};

const char *tables_flags(emitter *unit, unsigned flags, const char *const names[]) {
  text_list set = {0};
  for (size_t i = 0; flags >> i; i++)
    if (flags >> i & 1)
      LIST_PUSH(unit->arena, &set, names[i]);
  return flags ? emitter_join(unit, &set, " | ") : NULL;
}

const char *tables_number(emitter *unit, size_t number) {
  return number ? literal_unsigned(unit, number) : NULL;
}

const char *tables_steps(emitter *unit, format_steps steps, ag_str subject) {
  text_list rows = {0};
  for (const format_step *step = steps.items; step < LIST_END(&steps); step++) {
    text_list fields = {0};
    emitter_field(unit, &fields, "kind", step_kinds[step->kind]);
    emitter_field(unit, &fields, "flags", tables_flags(unit, step->flags, step_flags));
    if (step->kind == AG_STEP_SLOT)
      emitter_field(unit, &fields, "slot", literal_unsigned(unit, step->slot));
    emitter_field(unit, &fields, "inner", tables_number(unit, step->inner));
    if (step->kind == AG_STEP_CALL && step->text.size == 0)
      emitter_field(unit, &fields, "slot", directives[step->slot]);
    else if (step->kind == AG_STEP_CALL)
      emitter_field(unit, &fields, "with.function",
                    emitter_format(unit, "%.*s", AG_STR_ARGS(step->text)));
    else if (step->text.data)
      emitter_field(unit, &fields, "with.text", literal_chars(unit, step->text));
    LIST_PUSH(unit->arena, &rows, emitter_braced(unit, &fields));
  }
  return emitter_array(unit, "ag_format_step", &rows, true, "format_of", subject);
}

// Defines an array of one ag_enum_spec, and returns its name.
static const char *define_enum(emitter *unit, const model_enum *enumeration) {
  text_list cases = {0}, fields = {0}, only = {0};
  for (size_t i = 0; i < enumeration->case_count; i++) {
    const char *spelling = literal_str_initializer(unit, enumeration->cases[i].spelling);
    const char *value = literal_unsigned(unit, enumeration->cases[i].value);
    LIST_PUSH(unit->arena, &cases, emitter_format(unit, "{%s, %s}", spelling, value));
  }
  emitter_field(unit, &fields, "cpp_type", literal_str_initializer(unit, enumeration->cpp_type));
  tables_add_array(unit, &fields, (array_field){"cases", "case_count", "ag_enum_case", false},
                   &cases, enumeration->name);
  if (enumeration->is_flags)
    emitter_field(unit, &fields, "separator", literal_chars(unit, enumeration->printed_separator));
  emitter_field(unit, &fields, "prints_groups", enumeration->prints_groups ? "true" : NULL);
  LIST_PUSH(unit->arena, &only, emitter_braced(unit, &fields));
  return emitter_array(unit, "ag_enum_spec", &only, true, "enum", enumeration->name);
}

static const char *test_number(emitter *unit, const model_constraint *constraint) {
  return constraint && constraint->test
             ? emitter_format(unit, "%s + 1", unit->constraints[constraint->index])
             : NULL;
}

const char *tables_parameter_row(emitter *unit, const model_parameter *parameter) {
  const pred_parameter *declared = parameter->declared;
  unsigned flags =
      declared->flags | (parameter->has_opaque_default ? AG_PARAMETER_OPAQUE_DEFAULT : 0);
  text_list fields = {0};
  emitter_field(unit, &fields, "name",
                declared->name.data ? literal_chars(unit, declared->name) : NULL);
  emitter_field(unit, &fields, "kind", parameter_kinds[declared->kind]);
  emitter_field(unit, &fields, "flags", tables_flags(unit, flags, parameter_flags));
  emitter_field(unit, &fields, "width", tables_number(unit, declared->width));
  if (parameter->fallback.size)
    emitter_field(unit, &fields, "fallback", literal_chars(unit, parameter->fallback));
  if (parameter->enumeration)
    emitter_field(unit, &fields, "enumeration", define_enum(unit, parameter->enumeration));
  if (declared->def)
    emitter_field(unit, &fields, "def",
                  emitter_format(unit, "&ag_defs[%zu]", declared->def->index));
  emitter_field(unit, &fields, "cpp_class", test_number(unit, parameter->cpp_class));
  emitter_field(unit, &fields, "constraint", test_number(unit, parameter->constraint));
  return emitter_braced(unit, &fields);
}

static const char *def_row(emitter *unit, const model_def *def) {
  const pred_def *declared = def->declared;
  unsigned flags = (declared->is_type ? AG_DEF_IS_TYPE : 0) |
                   (pred_def_is_dotted(declared) ? AG_DEF_IS_DOTTED : 0) |
                   (pred_def_is_unshaped(declared) ? AG_DEF_IS_UNSHAPED : 0);
  for (size_t i = 0; i < declared->steps.count; i++)
    flags |= declared->steps.items[i].kind == AG_STEP_CALL ? AG_DEF_PRINTS_TEXT : 0;
  text_list fields = {0}, parameters = {0};
  for (size_t i = 0; i < declared->parameter_count; i++)
    LIST_PUSH(unit->arena, &parameters, tables_parameter_row(unit, &def->parameters[i]));
  emitter_field(unit, &fields, "dialect", literal_str_initializer(unit, declared->dialect));
  emitter_field(unit, &fields, "mnemonic", literal_str_initializer(unit, declared->mnemonic));
  emitter_field(unit, &fields, "formats", "&ag_own_formats");
  emitter_field(unit, &fields, "format", tables_steps(unit, declared->steps, declared->mnemonic));
  emitter_field(unit, &fields, "synopsis", literal_chars(unit, def->synopsis));
  tables_add_array(unit, &fields,
                   (array_field){"parameters", "parameter_count", "ag_parameter", true},
                   &parameters, declared->mnemonic);
  emitter_field(unit, &fields, declared->is_type ? "verify_type" : "verify_attr", def->verifier);
  emitter_field(unit, &fields, "signature",
                emitter_format(unit, "UINT64_C(0x%" PRIx64 ")", def->signature));
  emitter_field(unit, &fields, "flags", tables_flags(unit, flags, def_flags));
  return emitter_format(unit, "[%zu] = %s", declared->index, emitter_braced(unit, &fields));
}

static text_list dialect_rows(emitter *unit) {
  const model *all = unit->model;
  text_list rows = {0};
  ag_map seen = {.allocator = &memory_or_exit};
  for (const model_def *def = all->defs; def < all->defs + all->declared_defs.count; def++) {
    void **place = ag_map_at(&seen, def->declared->dialect);
    if (!*place)
      LIST_PUSH(unit->arena, &rows,
                tables_dialect_row(unit, def->declared->dialect, def->warns_of_unknown));
    *place = unit;
  }
  ag_map_free(&seen);
  return rows;
}

static void define_formats(emitter *unit, const char *declaration, const text_list *fields) {
  writer_blank(&unit->file);
  writer_open(&unit->file, "%s = {", declaration);
  for (size_t i = 0; i < fields->count; i++)
    writer_line(&unit->file, "%s,", fields->items[i]);
  writer_close(&unit->file, "};");
}

void tables_declare_defs(emitter *unit, writer *out) {
  if (unit->model->declared_defs.count == 0)
    return;
  writer_blank(out);
  writer_line(out, "static const ag_def ag_defs[%zu];", unit->model->declared_defs.count);
  writer_line(out, "static const ag_formats ag_own_formats;");
}

const char *tables_define_formats(emitter *unit, const char *rule_set, const char *public_name) {
  const model *all = unit->model;
  size_t count = all->declared_defs.count;
  text_list fields = {0}, defs = {0};
  emitter_field(unit, &fields, "abi", literal_unsigned(unit, AG_ABI));
  emitter_field(unit, &fields, "rules", emitter_format(unit, "&%s", rule_set));
  for (size_t i = 0; i < count; i++)
    LIST_PUSH(unit->arena, &defs, def_row(unit, &all->defs[i]));
  if (count > 0) {
    define_formats(unit, emitter_format(unit, "static const ag_def ag_defs[%zu]", count), &defs);
    text_list dialects = dialect_rows(unit);
    text_list mentioned = tables_strings(unit, all->mnemonics.items, all->mnemonics.count);
    emitter_field(unit, &fields, "codec", "&ag_format_codec");
    emitter_field(unit, &fields, "defs", "ag_defs");
    emitter_field(unit, &fields, "def_count", literal_unsigned(unit, count));
    tables_add_array(unit, &fields,
                     (array_field){"dialects", "dialect_count", "ag_dialect_spec", true}, &dialects,
                     AG_STR("defs"));
    tables_add_array(unit, &fields, (array_field){"mentioned", "mentioned_count", "ag_str", false},
                     &mentioned, AG_STR("mnemonics"));
    define_formats(unit, "static const ag_formats ag_own_formats", &fields);
  }
  tables_add_forms(unit, &fields);
  define_formats(unit,
                 emitter_format(unit, "%sconst ag_formats %s", public_name ? "" : "static ",
                                public_name ? public_name : "ag_all_formats"),
                 &fields);
  if (unit->options->mode == EMIT_LIBRARY)
    return count > 0 ? "&ag_own_formats" : NULL;
  return emitter_format(unit, "&%s", public_name ? public_name : "ag_all_formats");
}
