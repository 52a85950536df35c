// Finds the cases of an enum by their C++ symbol and by their spelling.
#include "predicate/cpp/value/enums.h"

#include "predicate/enumeration.h"
#include "predicate/primitive.h"

#include <attrgen/str.h>

static const td_value *cases_of(const cpp_name *type) {
  return td_field(type->enumeration, "enumerants");
}

static const cpp_value *enum_value(pred_translator *self, const cpp_name *type, const pred *node) {
  return CPP_NEW(self, .kind = CPP_INT, .type = type, .node = node, .is_unsigned = true,
                 .width = enumeration_width(type->enumeration) > 32 ? 64 : 32);
}

static const pred *number_of(pred_translator *self, const cpp_name *type, const td_record *item) {
  int64_t width = enumeration_width(type->enumeration);
  const pred *number = pred_int(self->pool, td_field_int(item, "value"));
  return primitive_call(self->pool, PRIMITIVE(ag_uint_truncate),
                        (const pred *const[]){number, pred_int(self->pool, width)}, 2);
}

const cpp_value *cpp_enum_case(pred_translator *self, ag_str name, const cpp_frame *frame) {
  ag_str symbol, outer = cpp_split_name(name, &symbol);
  const cpp_name *type = outer.size ? cpp_resolve(self, outer, frame) : NULL;
  if (!type)
    return NULL;
  const td_value *cases = cases_of(type);
  for (size_t i = 0; i < td_count(cases); i++) {
    const td_record *item = td_record_of(td_at(cases, i));
    if (ag_str_equal(td_field_string(item, "symbol"), symbol))
      return enum_value(self, type, number_of(self, type, item));
  }
  return NULL;
}

// Whether `word` spells a case of the value `number`, or any case if that is NULL.
static const pred *spells(pred_translator *self, const cpp_name *type, const pred *word,
                          const pred *number) {
  const td_value *cases = cases_of(type);
  pred_list spellings = {0};
  for (size_t i = 0; i < td_count(cases) && translator_step(self); i++) {
    const td_record *item = td_record_of(td_at(cases, i));
    if (!number || number == number_of(self, type, item))
      LIST_PUSH(&self->scratch, &spellings, pred_string(self->pool, td_field_string(item, "str")));
  }
  return pred_one_of(self->pool, word, pred_set(self->pool, spellings.items, spellings.count));
}

const pred *cpp_enum_is(pred_translator *self, const cpp_value *value, int64_t number) {
  return spells(self, value->type, value->word, pred_int(self->pool, number));
}

static const cpp_value *flags_from_text(pred_translator *self, const cpp_name *type,
                                        const pred *text) {
  pred_pool *pool = self->pool;
  const td_value *cases = cases_of(type);
  const pred *zero = pred_int(pool, 0), *flags = zero;
  for (size_t i = 0; i < td_count(cases) && translator_step(self); i++) {
    const td_record *item = td_record_of(td_at(cases, i));
    const pred *is_named = PRED_CALL_OF(pool, PRIMITIVE(ag_builtin_has_word), text,
                                        pred_string(pool, td_field_string(item, "str")));
    const pred *bits = pred_select(pool, is_named, number_of(self, type, item), zero);
    if (td_field_int(item, "value") != 0)
      flags = flags == zero ? bits : PRED_CALL_OF(pool, PRIMITIVE(ag_int_or), flags, bits);
  }
  return enum_value(self, type, flags);
}

const cpp_value *cpp_enum_from_text(pred_translator *self, const cpp_name *type, const pred *text) {
  pred_pool *pool = self->pool;
  const pred *word = PRED_CALL_OF(pool, PRIMITIVE(ag_builtin_word), text);
  if (enumeration_is_flags(type->enumeration))
    return flags_from_text(self, type, word);
  const td_value *cases = cases_of(type);
  const pred *number = pred_int(pool, 0);
  for (size_t i = td_count(cases); i-- > 0 && translator_step(self);) {
    const td_record *item = td_record_of(td_at(cases, i));
    number = pred_select(pool, cpp_is_text(self, word, td_field_string(item, "str")),
                         number_of(self, type, item), number);
  }
  cpp_value *value = cpp_copy(self, enum_value(self, type, number));
  value->word = word;
  // A word that is no case has its own error, and should not bring a second.
  const pred *is_case = spells(self, type, word, NULL);
  return cpp_guard(self, value, is_case, pred_not(pool, is_case));
}
