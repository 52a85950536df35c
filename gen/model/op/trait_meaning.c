// Reads a trait's C++ name, and finds what the table and the bindings say of it.
#include "model/op/trait_meaning.h"

#include "base/ascii.h"
#include "base/words.h"
#include "grammar/members.h"

#include <attrgen/str.h>

// The search for misspelt bindings is quadratic, and only a hint.
enum { MOST_COMPARISONS = 50000 };

typedef struct trait_index {
  td_record_list bindings, bundled;
  bool has_interfaces; // in KNOWN_INTERFACE
} trait_index;

// ---- C++ names

// "a::B" of "::a::B<1, 2>".
static ag_str stem_of(ag_str name) {
  size_t open = name.size;
  ag_str_find(name, AG_STR("<"), &open);
  name = ag_trim(ag_str_slice(name, 0, open));
  ag_str_strip_prefix(&name, AG_STR("::"));
  return name;
}

// "B" of "a::B".
static ag_str last_word_of(ag_str stem) {
  size_t start = stem.size;
  while (start > 0 && stem.data[start - 1] != ':')
    start--;
  return ag_str_slice(stem, start, stem.size);
}

// "1" and "C<2, 3>" of "B<1, C<2, 3>>".
static void read_parameters(ag_arena *arena, ag_str name, trait_meaning *out) {
  size_t start = 0;
  if (!ag_str_find(name, AG_STR("<"), &start))
    return;
  int depth = 1;
  for (size_t i = ++start; i < name.size && depth > 0; i++) {
    char byte = name.data[i];
    depth += (byte == '<' || byte == '(') - (byte == '>' || byte == ')');
    if (depth > 1 || (depth == 1 && byte != ','))
      continue;
    ag_str parameter = ag_trim(ag_str_slice(name, start, i));
    if (parameter.size > 0)
      LIST_PUSH(arena, &out->parameters, parameter);
    start = i + 1;
  }
}

static trait_meaning named_trait(model_builder *builder, const td_record *trait) {
  bool is_interface = td_is_a(trait, "InterfaceTrait");
  ag_str name = td_field(trait, "trait") ? td_field_string(trait, "trait") : td_name(trait);
  ag_strip_suffix(&name, is_interface ? AG_STR("::Trait") : AG_STR("::Impl"));
  ag_str scope = td_field_string(trait, "cppNamespace");
  if (ag_str_strip_prefix(&name, AG_STR("::mlir::OpTrait::")))
    scope = AG_STR("mlir::OpTrait");
  trait_meaning meaning = {.part = is_interface ? MODEL_PART_INTERFACE : MODEL_PART_TRAIT,
                           .name = name};
  meaning.cpp_name = stem_of(
      memory_format(builder->arena, "%.*s::%.*s", AG_STR_ARGS(scope), AG_STR_ARGS(stem_of(name))));
  if (ag_str_equal(stem_of(scope), is_interface ? AG_STR("mlir") : AG_STR("mlir::OpTrait")))
    meaning.mlir_name = stem_of(name);
  read_parameters(builder->arena, name, &meaning);
  return meaning;
}

// ---- Bindings

static ag_str bound_name(const td_record *binding) { return td_field_string(binding, "cppName"); }

// A binding may leave out any of the outer namespaces, and all of the parameters.
static bool binds(model_builder *builder, const td_record *binding, const trait_meaning *trait) {
  ag_str outer = trait->cpp_name;
  if (!ag_strip_suffix(&outer, stem_of(bound_name(binding))) ||
      (outer.size && !ag_str_ends_with(outer, AG_STR("::"))))
    return false;
  trait_meaning bound = {0};
  read_parameters(builder->arena, bound_name(binding), &bound);
  bool is_equal = bound.parameters.count == trait->parameters.count;
  for (size_t i = 0; is_equal && i < bound.parameters.count; i++)
    is_equal = ag_str_equal(bound.parameters.items[i], trait->parameters.items[i]);
  return is_equal || bound.parameters.count == 0;
}

// The user's bindings whose names end in `word`.
static td_record_list *namesakes(model_builder *builder, ag_str word) {
  const void **known = model_known(builder, KNOWN_TRAIT_BINDINGS, NULL, word);
  if (!*known)
    *known = NEW(builder->arena, td_record_list);
  return (td_record_list *)*known;
}

static trait_index *index_of(model_builder *builder) {
  if (builder->traits)
    return builder->traits;
  trait_index *index = builder->traits = NEW(builder->arena, trait_index);
  index->bindings = td_instances(builder->records, "AttrgenTraitBinding", builder->arena);
  for (size_t i = 0; i < index->bindings.count; i++) {
    const td_record *binding = index->bindings.items[i];
    LIST_PUSH(builder->arena, namesakes(builder, last_word_of(stem_of(bound_name(binding)))),
              binding);
  }
  return index;
}

static void add_bundled(model_builder *builder, trait_meaning *trait) {
  trait_index *index = index_of(builder);
  if (index->bundled.count == 0)
    index->bundled =
        td_instances(td_evaluate_embedded(builder->records, AG_STR("attrgen/bundled/traits.td"),
                                          builder->diagnostics),
                     "Demand", builder->arena);
  for (size_t i = 0; i < index->bundled.count; i++)
    if (ag_str_equal(bound_name(index->bundled.items[i]), trait->mlir_name))
      LIST_PUSH(builder->arena, &trait->bindings, index->bundled.items[i]);
}

static void add_users(model_builder *builder, trait_meaning *trait) {
  if (index_of(builder)->bindings.count == 0)
    return;
  const td_record_list *candidates = namesakes(builder, last_word_of(trait->cpp_name));
  for (size_t i = 0;
       i < candidates->count && model_admit(builder, 1, td_site(candidates->items[i])); i++) {
    if (!binds(builder, candidates->items[i], trait))
      continue;
    LIST_PUSH(builder->arena, &trait->bindings, candidates->items[i]);
    *model_known(builder, KNOWN_TRAIT_BINDINGS, candidates->items[i], (ag_str){0}) = trait;
    trait->is_bound_by_user = true;
  }
}

static bool is_cpp_name(ag_str stem) {
  ag_splitter words = ag_str_split(stem, AG_STR("::"), AG_KEEP_EMPTY);
  for (ag_str word; ag_splitter_next(&words, &word);)
    for (size_t i = 0; i < word.size; i++)
      if (!ag_is_word_byte(word.data[i]))
        return false;
  return last_word_of(stem).size > 0;
}

// The likely slips are a misspelling, a wrong namespace, and the name of the def.
static void warn_of_unused(model_builder *builder, const td_record *binding, size_t *comparisons) {
  ag_str stem = stem_of(bound_name(binding));
  ag_suggestion guess = ag_suggest(last_word_of(stem));
  const td_record *def = td_find_record(builder->records, stem);
  ag_str meant = td_field(def, "trait") ? named_trait(builder, def).cpp_name : (ag_str){0};
  if (ag_str_equal(last_word_of(meant), stem))
    return;
  for (size_t i = 0;
       i < builder->unchecked.count && !td_field(def, "trait") && ++*comparisons < MOST_COMPARISONS;
       i++) {
    const model_unchecked *item = &builder->unchecked.items[i];
    ag_str word = last_word_of(stem_of(item->name));
    if ((item->part == MODEL_PART_TRAIT || item->part == MODEL_PART_INTERFACE) &&
        !ag_str_equal(word, stem) &&
        (ag_str_equal(word, guess.word) || ag_suggest_consider(&guess, word)))
      meant = word;
  }
  if (meant.size > 0 && !ag_str_contains(bound_name(binding), AG_STR("<")))
    report_warning(builder->diagnostics, td_site(binding),
                   "no op has a trait whose C++ name is '%.*s'; did you mean '%.*s'?",
                   AG_STR_ARGS(stem), AG_STR_ARGS(last_word_of(meant)));
}

void model_check_trait_bindings(model_builder *builder) {
  td_record_list bindings = index_of(builder)->bindings;
  size_t comparisons = 0;
  for (size_t i = 0; i < bindings.count; i++) {
    const td_record *binding = bindings.items[i];
    if (!is_cpp_name(stem_of(bound_name(binding))))
      report_error(builder->diagnostics, td_value_site(td_field(binding, "cppName"), binding),
                   "'%.*s' is not the name of a C++ class", AG_STR_ARGS(bound_name(binding)));
    else if (!*model_known(builder, KNOWN_TRAIT_BINDINGS, binding, (ag_str){0}))
      warn_of_unused(builder, binding, &comparisons);
  }
}

// ---- Interfaces

static bool declares_interface(const td_record *record) {
  return td_is_a(record, "OpInterface") && !td_is_a(record, "DeclareInterfaceMethods");
}

// The def of the interface, where `trait` may only name it. NULL if there is none.
static const td_record *interface_of(model_builder *builder, const td_record *trait, ag_str name) {
  if (declares_interface(trait))
    return trait;
  if (!index_of(builder)->has_interfaces) {
    index_of(builder)->has_interfaces = true;
    td_record_list all = td_instances(builder->records, "OpInterface", builder->arena);
    for (size_t i = 0; i < all.count; i++)
      if (declares_interface(all.items[i]))
        *model_known(builder, KNOWN_INTERFACE, NULL, named_trait(builder, all.items[i]).cpp_name) =
            all.items[i];
  }
  return *model_known(builder, KNOWN_INTERFACE, NULL, name);
}

static bool has_verifier(const td_record *interface) {
  static const char *const fields[] = {"extraTraitClassDeclaration", "extraSharedClassDeclaration"};
  for (size_t i = 0; i < AG_COUNT(fields); i++) {
    ag_str members = td_field_string(interface, fields[i]);
    if (members_have_token(members, AG_STR("verifyTrait")) ||
        members_have_token(members, AG_STR("verifyRegionTrait")))
      return true;
  }
  return ag_trim(td_field_string(interface, "verify")).size > 0;
}

// A SymbolUserOpInterface has no verifier of its own, but the symbol table around the op runs one.
static bool may_reject(model_builder *builder, const td_record *trait,
                       const trait_meaning *meaning) {
  if (model_trait_is_inert(meaning->mlir_name))
    return false;
  if (meaning->part != MODEL_PART_INTERFACE || meaning->rows.count > 0)
    return true;
  const td_record *interface = interface_of(builder, trait, meaning->cpp_name);
  return !interface || has_verifier(interface) || has_verifier(trait) ||
         td_is_a(interface, "Prelude_OpInterface") ||
         ag_str_equal(meaning->mlir_name, AG_STR("SymbolUserOpInterface"));
}

const trait_meaning *model_meaning_of_trait(model_builder *builder, const td_record *trait) {
  record_note *note = model_note(builder, trait);
  if (note->trait)
    return note->trait;
  trait_meaning *meaning = NEW(builder->arena, trait_meaning);
  if (td_field(trait, "predicate") && !td_is_a(trait, "InterfaceTrait")) {
    *meaning = (trait_meaning){MODEL_PART_CONDITION, .name = td_field_string(trait, "summary")};
    return note->trait = meaning;
  }
  *meaning = named_trait(builder, trait);
  meaning->latest_op = model_known(
      builder, KNOWN_TRAIT, NULL,
      memory_format(builder->arena, "%s %.*s", meaning->cpp_name.data, AG_STR_ARGS(meaning->name)));
  meaning->rows = model_rows_of_trait(meaning->mlir_name);
  meaning->is_inert = !may_reject(builder, trait, meaning);
  if (meaning->mlir_name.size > 0 && meaning->rows.count == 0 && !meaning->is_inert)
    add_bundled(builder, meaning);
  add_users(builder, meaning);
  return note->trait = meaning;
}
