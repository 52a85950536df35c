// Gathers the C++ names that a run knows, and looks them up as C++ does.
#include "predicate/cpp/value/names.h"

#include "predicate/enumeration.h"
#include "predicate/ods.h"
#include "predicate/primitive.h"

#include <attrgen/str.h>

struct cpp_names {
  ag_arena *arena;
  pred_translator *translator;
  const td_records *records;
  ag_map all, internal, ops;
  ag_map opened;        // the outermost namespaces that have been looked into
  ag_map defined_words; // the last parts of the names that have definitions
  ag_buffer joined;
  cpp_name *roots[CPP_KIND_COUNT];  // the plainest class of each kind
  LIST(ag_str) dialects;            // their canonical namespaces, once each
  LIST(const cpp_name *) ambiguous; // with a rival, and not yet reported
};

ag_str cpp_canonical(ag_str name) {
  static const ag_str usual[] = {AG_STR_INIT("mlir::"), AG_STR_INIT("llvm::"),
                                 AG_STR_INIT("std::")};
  ag_str_strip_prefix(&name, AG_STR("::"));
  for (size_t i = 0; i < AG_COUNT(usual); i++)
    if (name.size && name.data[0] == usual[i].data[0] && ag_str_strip_prefix(&name, usual[i]))
      return name;
  return ag_str_equal(name, AG_STR("mlir")) ? AG_STR("") : name;
}

ag_str cpp_bindable(ag_str name) {
  ag_str_strip_prefix(&name, AG_STR("::"));
  return name;
}

ag_str cpp_split_name(ag_str name, ag_str *last) {
  size_t begin = name.size;
  while (begin > 0 && name.data[begin - 1] != ':')
    begin--;
  *last = ag_str_slice(name, begin, name.size);
  return ag_str_slice(name, 0, begin < 2 ? 0 : begin - 2);
}

// Valid until the next call.
static ag_str join(cpp_names *names, ag_str outer, ag_str inner) {
  names->joined.size = 0;
  ag_buffer_add(&names->joined, outer);
  ag_buffer_add(&names->joined, AG_STR("::"));
  ag_buffer_add(&names->joined, inner);
  return ag_buffer_text(&names->joined);
}

// `text` must last.
static cpp_name *declare(cpp_names *names, ag_map *map, ag_str text) {
  void **slot = ag_map_at(map, text);
  if (!*slot) {
    cpp_name *name = NEW(names->arena, cpp_name);
    name->text = text;
    *slot = name;
  }
  return *slot;
}

cpp_name *cpp_declare(cpp_names *names, ag_str text) { return declare(names, &names->all, text); }

static cpp_name *declare_in(cpp_names *names, ag_map *map, ag_str outer, ag_str inner) {
  return declare(names, map, ag_arena_copy(names->arena, cpp_canonical(join(names, outer, inner))));
}

static cpp_name *declare_beside(cpp_names *names, const td_record *record, const char *field) {
  return declare_in(names, &names->all, td_field_string(record, "cppNamespace"),
                    td_field_string(record, field));
}

// ---- Builtins

static cpp_overload **append(cpp_names *names, cpp_overload **end, const cpp_function *row) {
  while (*end)
    end = &(*end)->next;
  *end = NEW(names->arena, cpp_overload);
  **end = (cpp_overload){.row = row, .name = ag_str_of(row->name)};
  return end;
}

static void add_functions(cpp_names *names, ag_map *map, const cpp_function *row) {
  for (; row && row->name; row++)
    append(names, &declare(names, map, ag_str_of(row->name))->overloads, row);
}

static void add_class(cpp_names *names, const cpp_class *row) {
  cpp_name *name = declare(names, &names->all, ag_str_of(row->name));
  name->row = row;
  name->kind = row->kind;
  name->base = row->base ? declare(names, &names->all, ag_str_of(row->base)) : NULL;
  cpp_overload **end = &name->members;
  for (const cpp_function *member = row->members; member && member->name; member++)
    end = append(names, end, member);
  if (!names->roots[row->kind] && row->kind != CPP_OBJECT)
    names->roots[row->kind] = name;
}

static void add_builtins(cpp_names *names, const cpp_library *library) {
  for (const cpp_section *const *section = library->sections; *section; section++) {
    for (const cpp_class *row = (*section)->classes; row->name; row++)
      add_class(names, row);
    add_functions(names, &names->all, (*section)->functions);
  }
  names->roots[CPP_LIST] = names->roots[CPP_RANGE];
  add_functions(names, &names->internal, library->forms);
  for (size_t i = 0; i < PRIMITIVE_COUNT; i++) {
    const pred_primitive *primitive = &primitives[i].primitive;
    declare(names, &names->internal, ag_str_of(primitive->name))->primitive = primitive;
  }
}

// ---- Records

bool cpp_claim(cpp_names *names, cpp_name *name, cpp_kind kind) {
  if (name->kind == CPP_UNKNOWN) {
    name->kind = kind;
    name->base = kind == CPP_INT ? NULL : names->roots[kind];
  }
  return name->kind == kind;
}

static cpp_name *add_trait(cpp_names *names, const td_record *trait, cpp_kind kind) {
  const char *field = td_field(trait, "cppInterfaceName") ? "cppInterfaceName" : "trait";
  cpp_name *name = declare_beside(names, trait, field);
  if (!cpp_claim(names, name, kind))
    return NULL;
  name->trait = trait;
  return name;
}

static void implement(cpp_names *names, const td_record *definition, cpp_kind kind,
                      const td_value *traits, int depth) {
  // A deeper trait is missed, which leaves a test for it undecided.
  enum { DEEPEST = 3 };
  for (size_t i = 0; depth <= DEEPEST && i < td_count(traits); i++) {
    const td_record *trait = td_record_of(td_at(traits, i));
    cpp_name *name = td_field(trait, "trait") ? add_trait(names, trait, kind) : NULL;
    if (name)
      LIST_PUSH(names->arena, &name->implementers, definition);
    implement(names, definition, kind, td_field(trait, name ? "baseInterfaces" : "traits"),
              depth + 1);
  }
}

static void add_definition(cpp_names *names, const td_record *record) {
  if (ag_str_equal(td_field_string(td_field_record(record, "dialect"), "name"), AG_STR("builtin")))
    return;
  cpp_kind kind = td_is_a(record, "AttrDef") ? CPP_ATTR : CPP_TYPE;
  cpp_name *name = declare(names, &names->all, cpp_canonical(td_field_string(record, "cppType")));
  if (cpp_claim(names, name, kind))
    name->definition = record;
  implement(names, record, kind, td_field(record, "traits"), 0);
}

static void add_enum(cpp_names *names, const td_record *record) {
  cpp_name *name = declare_beside(names, record, "className");
  if (cpp_claim(names, name, CPP_INT) && !name->row)
    name->enumeration = record;
  if (!td_field_int(record, "genSpecializedAttr"))
    return;
  name = declare_beside(names, record, "specializedAttrClassName");
  if (cpp_claim(names, name, CPP_ATTR) && !name->row) {
    name->integer_enum = record;
    name->base = ag_map_get(&names->all, AG_STR("IntegerAttr"));
  }
}

void cpp_define(cpp_names *names, cpp_name *name, const td_record *binding) {
  ag_str word;
  cpp_split_name(name->text, &word);
  *ag_map_at(&names->defined_words, word) = name;
  LIST_PUSH(names->arena, &name->definitions, binding);
}

static void add_dialects(cpp_names *names) {
  ag_map seen = {.allocator = &memory_or_exit};
  td_record_list ops = td_instances(names->records, "Op", names->arena);
  td_record_list dialects = td_instances(names->records, "Dialect", names->arena);
  if (ops.count == 0)
    LIST_PUSH(names->arena, &names->dialects, AG_STR(""));
  for (size_t i = 0; i < ops.count + dialects.count; i++) {
    const td_record *record = i < ops.count ? ops.items[i] : dialects.items[i - ops.count];
    ag_str name = cpp_canonical(td_field_string(record, "cppNamespace"));
    void **slot = ag_map_at(&seen, name);
    if (!*slot)
      LIST_PUSH(names->arena, &names->dialects, name);
    *slot = names;
  }
  ag_map_free(&seen);
}

static void add_records(cpp_names *names) {
  const td_records *records = names->records;
  td_record_list found = td_instances(records, "AttrOrTypeDef", names->arena);
  for (size_t i = 0; i < found.count; i++)
    add_definition(names, found.items[i]);
  found = enumeration_all(records, names->arena);
  for (size_t i = 0; i < found.count; i++)
    add_enum(names, found.items[i]);
  found = td_instances(records, "TypeInterface", names->arena);
  for (size_t i = 0; i < found.count; i++)
    add_trait(names, found.items[i], CPP_TYPE);
  found = td_instances(records, "AttrInterface", names->arena);
  for (size_t i = 0; i < found.count; i++)
    add_trait(names, found.items[i], CPP_ATTR);
}

cpp_names *cpp_names_new(pred_translator *self) {
  const ag_map map = {.allocator = &memory_or_exit};
  cpp_names *names = NEW(&self->arena, cpp_names);
  *names = (cpp_names){&self->arena, self, self->records,
                       map,          map,  map,
                       map,          map,  .joined.allocator = &memory_or_exit};
  add_builtins(names, self->library);
  add_records(names);
  add_dialects(names);
  return names;
}

void cpp_names_free(cpp_names *names) {
  ag_map_free(&names->all);
  ag_map_free(&names->internal);
  ag_map_free(&names->ops);
  ag_map_free(&names->opened);
  ag_map_free(&names->defined_words);
  ag_buffer_free(&names->joined);
}

// ---- Looking up

static void open_namespace(cpp_names *names, ag_str outermost) {
  if (ag_map_get(&names->opened, outermost))
    return;
  outermost = ag_arena_copy(names->arena, outermost);
  *ag_map_at(&names->opened, outermost) = names;
  names->translator->library->open(names->translator, outermost);
}

// The library learns of each outermost namespace before the first look into it. Names leave out
// `mlir`, of which it needs to know only for an interface that a record declares there.
static cpp_name *get(cpp_names *names, const ag_map *map, ag_str name) {
  size_t end = 0;
  bool is_qualified = ag_str_find(name, AG_STR("::"), &end);
  if (map == &names->all && is_qualified &&
      !ag_map_get(&names->opened, ag_str_slice(name, 0, end))) {
    name = ag_arena_copy(names->arena, name); // the library may join other names
    open_namespace(names, ag_str_slice(name, 0, end));
  }
  cpp_name *found = ag_map_get(map, name);
  if (found && found->trait && found->kind == CPP_ATTR && !is_qualified)
    open_namespace(names, AG_STR("mlir"));
  return found;
}

// What is only bundled does not hide a user's binding of the bare name. A function that a dialect
// keeps outside every namespace, and calls as `::name`, is bundled in the dialect's.
static cpp_name *find_outwards(cpp_names *names, const ag_map *map, ag_str name, ag_str outer) {
  ag_str canonical = cpp_canonical(name), last;
  cpp_name *global = get(names, map, canonical);
  for (; outer.size && canonical.size == name.size; outer = cpp_split_name(outer, &last)) {
    cpp_name *found = get(names, map, join(names, outer, name));
    if (found && !(found->is_only_bundled && global && global->is_bound_by_user))
      return found;
  }
  cpp_name *own = !global && outer.size ? get(names, map, join(names, outer, canonical)) : NULL;
  return own && own->is_only_bundled ? own : global;
}

// Where the dialects disagree, the first counts. It may hide a global name without a warning.
static cpp_name *find_in(cpp_names *names, const ag_map *map, ag_str name, ag_str outer) {
  cpp_name *found =
      ag_str_equal(outer, AG_STR("*")) ? NULL : find_outwards(names, map, name, outer);
  if (found || !ag_str_ends_with(outer, AG_STR("*")))
    return found;
  for (size_t i = 0; i < names->dialects.count; i++) {
    cpp_name *each = find_outwards(names, map, name, names->dialects.items[i]);
    if (found && each && each != found && !found->rival &&
        each != find_outwards(names, map, name, AG_STR(""))) {
      found->rival = each;
      LIST_PUSH(names->arena, &names->ambiguous, found);
    }
    found = found ? found : each;
  }
  return found;
}

bool cpp_next_ambiguity(cpp_names *names, const cpp_name **taken, const cpp_name **other) {
  if (names->ambiguous.count == 0)
    return false;
  *taken = names->ambiguous.items[--names->ambiguous.count];
  *other = (*taken)->rival;
  return true;
}

cpp_name *cpp_find(cpp_names *names, ag_str name, ag_str cpp_namespace) {
  cpp_name *found = find_in(names, &names->all, name, cpp_namespace);
  if (found) {
    found->is_asked_for = true;
    return found;
  }
  ag_str last;
  cpp_split_name(name, &last);
  found = ag_map_get(&names->all, last);
  return found && found->overloads && found->overloads->row->in_any_namespace ? found : NULL;
}

cpp_name *cpp_find_defined_member(cpp_names *names, const cpp_name *type, ag_str member) {
  for (; type && ag_map_get(&names->defined_words, member); type = type->base) {
    cpp_name *found = ag_map_get(&names->all, join(names, type->text, member));
    if (found && found->definitions.count) {
      found->is_asked_for = true;
      return found;
    }
  }
  return NULL;
}

cpp_name *cpp_declared(const cpp_names *names, ag_str text) {
  return ag_map_get(&names->all, text);
}

static void add_op(cpp_names *names, const td_record *op) {
  cpp_name *name = declare_in(names, &names->ops, td_field_string(op, "cppNamespace"),
                              ods_op_class(td_name(op)));
  cpp_claim(names, name, CPP_OP);
  name->definition = op;
}

cpp_name *cpp_find_op(cpp_names *names, ag_str name, ag_str cpp_namespace) {
  if (names->ops.count == 0) {
    td_record_list ops = td_instances(names->records, "Op", names->arena);
    for (size_t i = 0; i < ops.count; i++)
      add_op(names, ops.items[i]);
  }
  return find_in(names, &names->ops, name, cpp_namespace);
}

cpp_name *cpp_resolve(pred_translator *self, ag_str name, const cpp_frame *frame) {
  if (frame->text)
    return cpp_find(self->names, name, self->scope->cpp_namespace);
  cpp_name *internal = ag_map_get(&self->names->internal, name);
  return internal ? internal : cpp_find(self->names, name, AG_STR(""));
}

const cpp_name *cpp_class_of(const cpp_names *names, const cpp_value *value) {
  return value->type ? value->type : names->roots[value->kind];
}

bool cpp_derives_from(const cpp_name *derived, const cpp_name *base) {
  while (derived && derived != base)
    derived = derived->base;
  return derived != NULL;
}

bool cpp_has_member(const cpp_name *type, ag_str name) {
  for (; type; type = type->base)
    for (const cpp_overload *each = type->members; each; each = each->next)
      if (ag_str_equal(each->name, name))
        return true;
  return false;
}

ag_str cpp_describe(const cpp_names *names, const cpp_value *value) {
  const cpp_name *type = cpp_class_of(names, value);
  if (type)
    return type->text;
  return value->kind == CPP_NULL ? AG_STR("nullptr") : AG_STR("function");
}
