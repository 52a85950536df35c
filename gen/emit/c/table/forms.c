// The custom forms of ops, as <attrgen/format_tables.h> lays them out. Ops share equal arrays.
#include "emit/c/table/tables.h"
#include "emit/c/unit/literal.h"

#include <inttypes.h>
#include <stdlib.h>

#define NAMED(constant) [constant] = #constant

static const char *const term_kinds[] = {
    NAMED(AG_TERM_UNKNOWN),  NAMED(AG_TERM_NUMBER),   NAMED(AG_TERM_DYNAMIC),
    NAMED(AG_TERM_TEXT),     NAMED(AG_TERM_SLOT),     NAMED(AG_TERM_TYPES),
    NAMED(AG_TERM_CHECKED),  NAMED(AG_TERM_PARSE),    NAMED(AG_TERM_SIZES),
    NAMED(AG_TERM_LIST),     NAMED(AG_TERM_REPEAT),   NAMED(AG_TERM_ITEM),
    NAMED(AG_TERM_LENGTH),   NAMED(AG_TERM_CHOICE),   NAMED(AG_TERM_OPERATOR),
    NAMED(AG_TERM_HAS_KIND), NAMED(AG_TERM_CLONE),    NAMED(AG_TERM_PARAMETER),
    NAMED(AG_TERM_INNER),    NAMED(AG_TERM_TYPE),     NAMED(AG_TERM_ELEMENT),
    NAMED(AG_TERM_SHAPE),    NAMED(AG_TERM_SCALABLE), NAMED(AG_TERM_ELEMENT_COUNT),
    NAMED(AG_TERM_WIDTH),    NAMED(AG_TERM_INPUTS),   NAMED(AG_TERM_RESULTS),
    NAMED(AG_TERM_MEMBERS),
};

static const char *const syntax_kinds[] = {
    NAMED(AG_SYNTAX_VALUE), NAMED(AG_SYNTAX_SYMBOL), NAMED(AG_SYNTAX_UNIT),
    NAMED(AG_SYNTAX_NAMED), NAMED(AG_SYNTAX_ARRAY),  NAMED(AG_SYNTAX_OPTIONAL),
};

static const char *const slot_kinds[] = {
    NAMED(AG_SLOT_OPERANDS),      NAMED(AG_SLOT_OPERAND_TYPES), NAMED(AG_SLOT_RESULT_TYPES),
    NAMED(AG_SLOT_REGIONS),       NAMED(AG_SLOT_SUCCESSORS),    NAMED(AG_SLOT_DICTIONARY),
    NAMED(AG_SLOT_PROPERTIES),    NAMED(AG_SLOT_PROPERTY),      NAMED(AG_SLOT_ATTR),
    NAMED(AG_SLOT_OPERAND_SIZES), NAMED(AG_SLOT_RESULT_SIZES),
};

// Each list is in the order of the bits.
static const char *const slot_flags[] = {"AG_SLOT_OPTIONAL", "AG_SLOT_VARIADIC",   "AG_SLOT_NESTED",
                                         "AG_SLOT_PAIRED",   "AG_SLOT_COPIES",     "AG_SLOT_LISTED",
                                         "AG_SLOT_REQUIRED", "AG_SLOT_INFERS_LIST"};
static const char *const form_flags[] = {"AG_FORM_IS_SUPPLIED", "AG_FORM_IS_TERMINATOR",
                                         "AG_FORM_SINGLE_BLOCK", "AG_FORM_NO_PROPERTIES"};

static const char *text_or_null(emitter *unit, ag_str text) {
  return text.size ? literal_chars(unit, text) : NULL;
}

static const char *syntax_table(emitter *unit, const model_syntax *syntax, ag_str subject) {
  text_list fields = {0}, only = {0};
  if (!syntax)
    return NULL;
  emitter_field(unit, &fields, "kind", syntax_kinds[syntax->kind]);
  emitter_field(unit, &fields, "opener",
                syntax->opener ? emitter_format(unit, "'%c'", syntax->opener) : NULL);
  emitter_field(unit, &fields, "value",
                syntax->value.declared ? tables_parameter_row(unit, &syntax->value) : NULL);
  emitter_field(unit, &fields, "type", text_or_null(unit, syntax->type));
  emitter_field(unit, &fields, "text", text_or_null(unit, syntax->text));
  emitter_field(unit, &fields, "item", syntax_table(unit, syntax->item, subject));
  LIST_PUSH(unit->arena, &only, emitter_braced(unit, &fields));
  return emitter_array(unit, "ag_syntax", &only, true, "syntax_of", subject);
}

static const char *term_row(emitter *unit, const model_term *term) {
  text_list fields = {0};
  emitter_field(unit, &fields, "kind", term_kinds[term->kind]);
  emitter_field(unit, &fields, "count", tables_number(unit, term->count));
  emitter_field(unit, &fields, "inner", tables_number(unit, term->inner));
  if (term->constraint)
    emitter_field(unit, &fields, "number", unit->constraints[term->constraint->index]);
  else if (term->number)
    emitter_field(
        unit, &fields, "number",
        emitter_format(unit, term->kind == AG_TERM_OPERATOR ? "'%c'" : "%d", (int)term->number));
  if (term->def)
    emitter_field(unit, &fields, "with.def",
                  emitter_format(unit, "&ag_defs[%zu]", term->def->index));
  else if (term->text.data)
    emitter_field(unit, &fields, "with.text", literal_chars(unit, term->text));
  return emitter_braced(unit, &fields);
}

static const char *slot_row(emitter *unit, const model_op *op, const model_slot *slot) {
  text_list fields = {0}, terms = {0};
  emitter_field(unit, &fields, "kind", slot_kinds[slot->kind]);
  emitter_field(unit, &fields, "flags", tables_flags(unit, slot->flags, slot_flags));
  emitter_field(unit, &fields, "other", tables_number(unit, slot->other));
  emitter_field(unit, &fields, "name", text_or_null(unit, slot->name));
  emitter_field(unit, &fields, "syntax",
                syntax_table(unit, slot->syntax, slot->name.size ? slot->name : op->mnemonic));
  emitter_field(unit, &fields, "fallback", text_or_null(unit, slot->fallback));
  for (size_t i = 0; i < slot->inference.count; i++)
    LIST_PUSH(unit->arena, &terms, term_row(unit, &slot->inference.items[i]));
  tables_add_array(unit, &fields, (array_field){"inference", NULL, "ag_term", true}, &terms,
                   op->mnemonic);
  return emitter_braced(unit, &fields);
}

static const char *form_row(emitter *unit, const model_op *op) {
  const model_form *form = &op->form;
  text_list fields = {0}, slots = {0};
  emitter_field(unit, &fields, "name", literal_str_initializer(unit, op->name));
  emitter_field(unit, &fields, "format",
                form->steps.count ? tables_steps(unit, form->steps, op->mnemonic) : NULL);
  for (size_t i = 0; i < form->slots.count; i++)
    LIST_PUSH(unit->arena, &slots, slot_row(unit, op, &form->slots.items[i]));
  tables_add_array(unit, &fields, (array_field){"slots", "slot_count", "ag_slot", true}, &slots,
                   op->mnemonic);
  emitter_field(unit, &fields, "synopsis", text_or_null(unit, form->synopsis));
  emitter_field(unit, &fields, "default_dialect", text_or_null(unit, form->default_dialect));
  emitter_field(unit, &fields, "terminator", text_or_null(unit, form->terminator));
  emitter_field(unit, &fields, "flags", tables_flags(unit, form->flags, form_flags));
  return emitter_braced(unit, &fields);
}

static int by_name(const void *left, const void *right) {
  return ag_str_compare((*(const model_op *const *)left)->name,
                        (*(const model_op *const *)right)->name);
}

void tables_add_forms(emitter *unit, text_list *fields) {
  const model *all = unit->model;
  const model_op **ops = NEW_ARRAY(unit->arena, const model_op *, all->op_count + 1);
  size_t count = 0;
  for (size_t i = 0; i < all->op_count; i++)
    if (all->ops[i].form.steps.count || all->ops[i].form.flags & AG_FORM_IS_TERMINATOR)
      ops[count++] = &all->ops[i];
  qsort((void *)ops, count, sizeof *ops, by_name);
  text_list rows = {0};
  for (size_t i = 0; i < count; i++)
    LIST_PUSH(unit->arena, &rows, form_row(unit, ops[i]));
  tables_add_array(unit, fields, (array_field){"forms", "form_count", "ag_op_form", true}, &rows,
                   (ag_str){0});
}
