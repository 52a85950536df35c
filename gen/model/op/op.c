// Ops and their dialects: names, hand-written verifiers, and how values are dealt to groups.
#include "model/op/op.h"

#include "model/op/graph_op.h"
#include "model/op/signature.h"
#include "model/op/traits.h"
#include "model/unchecked.h"
#include "model/verifier.h"
#include "predicate/ods.h"

// Several records may describe one dialect, as when its ops are spread over files.
static const model_dialect *dialect_of(model_builder *builder, const td_record *record) {
  ag_str name = td_field_string(record, "name");
  const void **known = model_known(builder, KNOWN_DIALECT, NULL, name);
  model_dialect *dialect = (model_dialect *)*known;
  if (!dialect) {
    *known = dialect = NEW(builder->arena, model_dialect);
    *dialect = (model_dialect){builder->dialects.count,
                               name,
                               td_field_string(record, "summary"),
                               td_field_string(record, "description"),
                               td_site(record),
                               false};
    LIST_PUSH(builder->arena, &builder->dialects, dialect);
    if (td_kind_of(td_field(record, "name")) != TD_STRING)
      report_error(builder->diagnostics, dialect->span,
                   "dialect '%s' has no name; add: let name = \"...\";", td_name(record).data);
  }
  const void **seen = model_known(builder, KNOWN_DIALECT, record, (ag_str){0});
  if (!*seen) {
    *seen = record;
    model_account_verifier(builder, record, "hasOperationAttrVerify", name, false);
    model_account_verifier(builder, record, "hasRegionArgAttrVerify", name, false);
    model_account_verifier(builder, record, "hasRegionResultAttrVerify", name, false);
  }
  dialect->warns_of_unknown |= td_field_int(record, "warnOfUnknown") != 0;
  return dialect;
}

// Whether `record` is the first to claim `name`, and has all that a name needs.
static bool claim_name(model_builder *builder, const td_record *record, ag_str name) {
  if (!td_field_record(record, "opDialect") || td_field_string(record, "opName").size == 0) {
    report_error(builder->diagnostics, td_site(record), "op '%s' needs a dialect and a mnemonic",
                 td_name(record).data);
    return false;
  }
  const void **first = model_known(builder, KNOWN_OP, NULL, name);
  if (*first && !td_share_a_file(*first, record)) {
    model_report_rival(builder, record, *first, "op", name);
    return false;
  }
  if (*first) {
    model_mistake(builder, td_site(record), "op '%s' is declared twice", name.data);
    report_note(builder->diagnostics, td_site(*first), "first declared here");
    model_use use = {MODEL_PART_VERIFIER, name, td_name(record), td_site(record), NULL};
    model_account_native(builder, &use, AG_STR("the op is declared twice, and the first counts"));
    return false;
  }
  *first = record;
  return true;
}

// `side` is "Operand" or "Result".
static void choose_sizing(model_builder *builder, const model_op *op, model_groups *groups,
                          model_size_traits traits, const char *side) {
  size_t loose = groups->count - groups->single_count;
  if (traits.has_segments && traits.has_same_size)
    report_error(builder->diagnostics, op->span,
                 "op '%s' cannot have both AttrSized%sSegments and SameVariadic%sSize",
                 op->name.data, side, side);
  if (loose > 1 && !traits.has_segments && !traits.has_same_size)
    report_error(builder->diagnostics, op->span,
                 "op '%s' has %zu optional or variadic groups, so it needs the trait "
                 "AttrSized%sSegments or SameVariadic%sSize",
                 op->name.data, loose, side, side);
  if (traits.has_segments)
    groups->sizing = MODEL_SIZING_SEGMENTS;
}

static void check_mnemonic(model_builder *builder, const model_op *op) {
  ag_str rest = op->mnemonic;
  if (!builder->partial && ag_str_strip_prefix(&rest, op->dialect->name) &&
      ag_str_starts_with(rest, AG_STR(".")))
    report_warning(builder->diagnostics, op->span,
                   "this op is called '%s': a mnemonic leaves out the dialect's name",
                   op->name.data);
}

static void read_op(model_builder *builder, const td_record *record, model_op *op) {
  model_note(builder, record)->op = op;
  op->dialect = dialect_of(builder, td_field_record(record, "opDialect"));
  op->mnemonic = td_field_string(record, "opName");
  op->summary = td_field_string(record, "summary");
  op->description = td_field_string(record, "description");
  op->span = td_site(record);
  check_mnemonic(builder, op);
  op->first_unchecked = builder->unchecked.count;
  model_read_signature(builder, record, op);

  model_size_traits operands = {0};
  model_size_traits results = {0};
  model_read_traits(builder, record, op, &operands, &results);
  if (model_is_full(builder))
    return;
  choose_sizing(builder, op, &op->operands, operands, "Operand");
  choose_sizing(builder, op, &op->results, results, "Result");
  model_read_graph_op(builder, record, op);
  op->verifier = model_verifier_of(builder, op->name);
  model_account_verifier(builder, record, "hasVerifier", op->name, op->verifier);
  model_account_verifier(builder, record, "hasRegionVerifier", op->name, op->verifier);
  op->unchecked_count = builder->unchecked.count - op->first_unchecked;
}

void model_add_ops(model_builder *builder, td_record_list records) {
  td_record_list accepted = {0};
  for (size_t i = 0; i < records.count; i++) {
    const td_record *record = records.items[i];
    ag_str name = ods_op_name(builder->arena, record);
    if (td_is_inline(record) || !claim_name(builder, record, name))
      continue;
    ag_str def_name = td_is_anonymous(record) ? name : td_name(record);
    LIST_PUSH(
        builder->arena, &builder->ops,
        (model_op){.index = accepted.count, .name = name, .def_name = def_name, .record = record});
    LIST_PUSH(builder->arena, &accepted, record);
  }
  model_read_verifiers(builder);
  for (size_t i = 0; i < accepted.count && !model_is_full(builder); i++)
    read_op(builder, accepted.items[i], &builder->ops.items[i]);
}
