// Finds the users' C functions that predicates call. A function's name is the one string of a .td
// file that becomes C as it stands, so it must be an identifier that means nothing else.
#include "model/rule.h"

#include "grammar/c_text.h"
#include "model/verifier.h"

#include <attrgen/str.h>

// '*' stands for any run of characters.
static const char reserved[] =
    // Set aside by C, by the linker and by attrgen.
    "_* *_t ag_* AG_* main end etext edata "
    // <stdlib.h> and <string.h>.
    "abort abs aligned_alloc at_quick_exit atexit atof atoi atol atoll bsearch calloc div exit free "
    "getenv index labs ldiv llabs lldiv malloc memchr memcmp memcpy memmove memset qsort quick_exit "
    "rand realloc srand strcat strchr strcmp strcoll strcpy strcspn strerror strlen strncat strncmp "
    "strncpy strpbrk strrchr strspn strstr strtod strtof strtok strtol strtold strtoll strtoul "
    "strtoull strxfrm system";

static bool is_reserved(ag_str name) {
  ag_splitter patterns = ag_str_split(ag_str_of(reserved), AG_STR(" "), AG_DROP_EMPTY);
  for (ag_str pattern; ag_splitter_next(&patterns, &pattern);)
    if (ag_str_glob(name, pattern))
      return true;
  return c_text_is_keyword(name);
}

typedef struct {
  source_span span;
  bool is_used, is_refused;
  model_role role; // these two are as in model_function
  const pred *call;
} function_note;

typedef struct {
  ag_arena *arena;
  report *diagnostics;
  ag_map notes;
  LIST(model_function) functions;
} finder;

static function_note *note_of(finder *f, ag_str name) {
  void **slot = ag_map_at(&f->notes, name);
  if (!*slot)
    *slot = NEW(f->arena, function_note);
  return *slot;
}

static void note_sites(finder *f, const td_records *records, const char *class_name) {
  td_record_list users = td_instances(records, class_name, f->arena);
  for (size_t i = 0; i < users.count; i++) {
    const td_value *name = td_field(users.items[i], "function");
    note_of(f, td_string(name))->span = td_value_site(name, users.items[i]);
  }
}

static bool have_one_signature(const pred *a, const pred *b) {
  if (!a || !b)
    return a == b;
  bool is_same = a->sort == b->sort && a->count == b->count;
  for (size_t i = 0; is_same && i < a->count; i++)
    is_same = a->operands[i]->sort == b->operands[i]->sort;
  return is_same;
}

static void add_function(finder *f, ag_str name, model_role role, const pred *call) {
  function_note *note = note_of(f, name);
  if (note->is_refused ||
      (note->is_used && note->role == role && have_one_signature(note->call, call)))
    return;
  if (note->is_used)
    report_error(f->diagnostics, note->span,
                 "the C function '%.*s' is used with two signatures, but C has no overloads",
                 AG_STR_ARGS(name));
  else if (!c_text_is_identifier(name))
    report_error(f->diagnostics, note->span, "'%.*s' is not the name of a C function",
                 AG_STR_ARGS(name));
  else if (is_reserved(name))
    report_error(f->diagnostics, note->span,
                 "the name '%.*s' is reserved, so it cannot be a C function of yours",
                 AG_STR_ARGS(name));
  else
    LIST_PUSH(f->arena, &f->functions,
              (model_function){ag_arena_copy(f->arena, name), role, call, note->span});
  note->is_refused = note->is_used;
  note->is_used = true;
  note->role = role;
  note->call = call;
}

void model_find_functions(model_builder *builder, model_rules *rules, pred_list nodes) {
  const td_records *records = builder->records;
  finder f = {builder->arena, builder->diagnostics, .notes.allocator = &memory_or_exit};
  note_sites(&f, records, "BindFunction");
  note_sites(&f, records, "BindExternal");
  note_sites(&f, records, "AttrgenVerifierBinding");
  note_sites(&f, records, "AttrgenParser");
  note_sites(&f, records, "AttrSatisfies");
  note_sites(&f, records, "OpSatisfies");
  for (size_t i = 0; i < nodes.count; i++)
    if (nodes.items[i]->kind == PRED_USER)
      add_function(&f, nodes.items[i]->text, MODEL_ROLE_CALLED, nodes.items[i]);
  td_record_list verifiers = td_instances(records, "AttrgenVerifierBinding", f.arena);
  for (size_t i = 0; i < verifiers.count; i++)
    add_function(&f, td_field_string(verifiers.items[i], "function"),
                 model_verifier_role(td_field_string(verifiers.items[i], "verified")), NULL);
  td_record_list parsers = td_instances(records, "AttrgenParser", f.arena);
  for (size_t i = 0; i < parsers.count; i++)
    add_function(&f, td_field_string(parsers.items[i], "function"), MODEL_ROLE_PARSER, NULL);
  ag_map_free(&f.notes);
  rules->functions = f.functions.items;
  rules->function_count = f.functions.count;
}
