// Listing the defs and compiling their formats.
#include "predicate/dialect/def.h"

#include "format/synopsis.h"
#include "predicate/cpp/value/names.h"
#include "predicate/dialect/parameter.h"
#include "predicate/primitive.h"

#include <attrgen/str.h>
#include <stdlib.h>

static int compare_names(const pred_def *a, const pred_def *b) {
  int order = a->is_type - b->is_type;
  order = order ? order : ag_str_compare(a->dialect, b->dialect);
  return order ? order : ag_str_compare(a->mnemonic, b->mnemonic);
}

static int compare_defs(const void *left, const void *right) {
  const pred_def *a = left, *b = right;
  int order = compare_names(a, b);
  return order ? order : td_index(a->record) < td_index(b->record) ? -1 : 1;
}

// Of several with one name MLIR's parser finds the first. The builtin dialect has its own syntax.
static pred_def *list_defs(const td_records *records, ag_arena *arena, size_t *count) {
  td_record_list found = td_instances(records, "AttrOrTypeDef", arena);
  pred_def *defs = NEW_ARRAY(arena, pred_def, found.count + 1);
  size_t all = 0;
  for (size_t i = 0; i < found.count; i++) {
    const td_record *record = found.items[i], *dialect = td_field_record(record, "dialect");
    pred_def def = {.record = record,
                    .is_type = td_is_a(record, "TypeDef"),
                    .dialect = td_field_string(dialect, "name"),
                    .mnemonic = td_field_string(record, "mnemonic"),
                    .cpp_namespace = cpp_canonical(td_field_string(dialect, "cppNamespace"))};
    def.name = memory_format(arena, "%c%.*s.%.*s", def.is_type ? '!' : '#',
                             AG_STR_ARGS(def.dialect), AG_STR_ARGS(def.mnemonic));
    if (def.mnemonic.size && def.dialect.size && !ag_str_equal(def.dialect, AG_STR("builtin")))
      defs[all++] = def;
  }
  qsort(defs, all, sizeof *defs, compare_defs);
  for (size_t i = *count = 0; i < all; i++)
    if (*count == 0 || compare_names(&defs[*count - 1], &defs[i]) != 0) {
      defs[*count] = defs[i];
      defs[*count].index = *count;
      ++*count;
    }
  return defs;
}

static format_steps compile(format_supplies *supplies, const pred_def *def, format_slot *slots) {
  const td_record *supply =
      format_supply(supplies, def->is_type ? FORMAT_FOR_TYPE : FORMAT_FOR_ATTR,
                    ag_str_slice(def->name, 1, def->name.size));
  format_job job = {supplies,
                    supply ? supply : def->record,
                    supply ? "format" : "assemblyFormat",
                    memory_format(supplies->arena, "'%s'", def->name.data).data,
                    slots,
                    .slot_count = def->parameter_count};
  bool has_inner = false;
  for (size_t i = 0; i < def->parameter_count; i++)
    has_inner |= !slots[i].is_outside;
  bool is_by_hand = td_field_int(def->record, "hasCustomAssemblyFormat");
  bool is_missing = has_inner && td_field_string(def->record, job.field).size == 0;
  if (supply || !(is_by_hand || is_missing))
    return format_compile(&job);
  if (!is_by_hand)
    return format_give_up(&job, AG_STR("its def has no assemblyFormat"));
  return format_give_up(
      &job, def->is_type ? AG_STR("its parser is in C++; a TypeFormat can stand in for that")
                         : AG_STR("its parser is in C++; an AttrFormat can stand in for that"));
}

static void read_def(pred_translator *self, format_supplies *supplies, pred_def *def) {
  const td_value *dag = td_field(def->record, "parameters");
  if (td_count(dag) > AG_MAX_PARAMETERS) {
    report_warning(self->report, td_value_site(dag, def->record),
                   "cannot follow the format of '%s': it has more than %d parameters",
                   def->name.data, AG_MAX_PARAMETERS);
    def->steps = format_give_up(&(format_job){.supplies = supplies}, AG_STR(""));
    return;
  }
  def->parameter_count = td_count(dag);
  pred_parameter *parameters = NEW_ARRAY(supplies->arena, pred_parameter, def->parameter_count);
  format_slot *slots = NEW_ARRAY(supplies->arena, format_slot, def->parameter_count);
  for (size_t i = 0; i < def->parameter_count; i++)
    pred_describe_parameter(self, supplies, def, i, &parameters[i], &slots[i]);
  def->parameters = parameters;
  def->slots = slots;
  def->steps = compile(supplies, def, slots);
  ag_arena_reset(&self->scratch);
}

static bool gives_up_itself(const pred_def *def) {
  for (size_t i = 0; i < def->steps.count; i++)
    if (def->steps.items[i].kind == AG_STEP_UNKNOWN)
      return true;
  for (size_t i = 0; i < def->parameter_count; i++)
    if (def->parameters[i].flags & AG_PARAMETER_OPEN)
      return true;
  return false;
}

void pred_read_defs(pred_translator *translator) {
  ag_arena *arena = pred_pool_arena(translator->pool);
  pred_defs *all = &translator->defs;
  pred_def *defs = list_defs(translator->records, arena, &all->count);
  all->items = defs;
  all->by_record = NEW_ARRAY(arena, const pred_def *, td_record_count(translator->records));
  for (size_t i = 0; i < all->count; i++)
    all->by_record[td_index(defs[i].record)] = &defs[i];
  translator->supplies = format_supplies_of(arena, translator->records, translator->report);
  for (size_t i = 0; i < all->count; i++) {
    read_def(translator, &translator->supplies, &defs[i]);
    defs[i].can_give_up = gives_up_itself(&defs[i]);
  }
  for (size_t i = 0; i < all->count; i++)
    for (size_t k = 0; k < defs[i].parameter_count; k++)
      defs[i].can_give_up |=
          defs[i].parameters[k].def && gives_up_itself(defs[i].parameters[k].def);
}

// A native trait, a base interface or a base class could each bring ShapedType with it.
bool pred_def_is_unshaped(const pred_def *def) {
  const td_value *traits = td_field(def->record, "traits");
  for (size_t i = 0; i < td_count(traits); i++) {
    const td_record *trait = td_record_of(td_at(traits, i));
    if (!td_is_a(trait, "Interface") || td_count(td_field(trait, "baseInterfaces")) > 0 ||
        ag_str_equal(td_field_string(trait, "cppInterfaceName"), AG_STR("ShapedType")))
      return false;
  }
  ag_str base = cpp_canonical(td_field_string(def->record, "cppBaseClassName"));
  return def->is_type && ag_str_equal(base, AG_STR("Type"));
}

// ---- In predicates

// The generated source has the defs in an array of this name.
static const ag_str table = AG_STR_INIT("&ag_defs[");

const pred *pred_def_address(pred_pool *pool, const pred_def *def) {
  return pred_name(pool,
                   def ? memory_format(pred_pool_arena(pool), "%s%zu]", table.data, def->index).data
                       : "NULL");
}

static const pred *call(pred_pool *pool, const pred_primitive *primitive, const pred_def *def,
                        size_t index, const pred *value) {
  return PRED_CALL_OF(pool, primitive, pred_def_address(pool, def), value,
                      pred_int(pool, (int64_t)index));
}

const pred *pred_parameter_of(pred_pool *pool, const pred_def *def, size_t index,
                              const pred *value) {
  return call(pool, def->is_type ? PRIMITIVE(ag_type_parameter) : PRIMITIVE(ag_attr_parameter), def,
              index, value);
}

const pred *pred_hides_parameter(pred_pool *pool, const pred_def *def, size_t index,
                                 const pred *value) {
  return call(
      pool, def->is_type ? PRIMITIVE(ag_type_hides_parameter) : PRIMITIVE(ag_attr_hides_parameter),
      def, index, value);
}

const pred_def *pred_def_named(const pred_defs *defs, const pred *node) {
  if (node->kind != PRED_NAME || !ag_str_starts_with(node->text, table))
    return NULL;
  return &defs->items[strtoul(node->text.data + table.size, NULL, 10)];
}

const pred_def *pred_hiding_def(const pred_defs *defs, const pred *node) {
  if (!pred_is_call(node, PRIMITIVE(ag_type_hides_parameter)) &&
      !pred_is_call(node, PRIMITIVE(ag_attr_hides_parameter)))
    return NULL;
  return pred_def_named(defs, node->operands[0]);
}

// ---- In words

bool pred_def_is_dotted(const pred_def *def) { return format_is_bracketed(def->steps); }

ag_str pred_def_synopsis(ag_arena *arena, const pred_def *def, ag_str value) {
  ag_str body = format_synopsis(arena, def->steps, def->slots, value);
  if (pred_def_is_dotted(def))
    return memory_format(arena, "%s%s", def->name.data, body.data);
  return memory_format(arena, "%c%.*s<%.*s%s>", *def->name.data, AG_STR_ARGS(def->dialect),
                       AG_STR_ARGS(def->mnemonic), body.data);
}
