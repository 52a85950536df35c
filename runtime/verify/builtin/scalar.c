// The usual scalar types, for a predicate that finds one spelt in the text of a dialect's type.
// Verifying builds nothing, so they belong to no context; see ag_builtin_same_type.
#include "base/ascii.h"
#include "base/memory.h"
#include "ir/value/declared.h"
#include "ir/value/number.h"

#include <attrgen/builtins.h>

#define NUMBER(name, its_kind, width, variant)                                                     \
  {                                                                                                \
    AG_STR_INIT(name), {                                                                           \
      {.kind = AG_NODE_TYPE + (its_kind), .depth = 1},                                             \
          .bytes = {(const char *)&(const ag_number_type){width, variant},                         \
                    sizeof(ag_number_type)},                                                       \
    }                                                                                              \
  }
#define INTEGERS(width)                                                                            \
  NUMBER("i" #width, AG_TYPE_INTEGER, width, AG_SIGNLESS),                                         \
      NUMBER("si" #width, AG_TYPE_INTEGER, width, AG_SIGNED),                                      \
      NUMBER("ui" #width, AG_TYPE_INTEGER, width, AG_UNSIGNED)

static const struct {
  ag_str name;
  ag_full_node type;
} scalars[] = {
    NUMBER("f32", AG_TYPE_FLOAT, 32, AG_FLOAT_F32),
    NUMBER("f16", AG_TYPE_FLOAT, 16, AG_FLOAT_F16),
    NUMBER("bf16", AG_TYPE_FLOAT, 16, AG_FLOAT_BF16),
    NUMBER("f64", AG_TYPE_FLOAT, 64, AG_FLOAT_F64),
    INTEGERS(8),
    INTEGERS(32),
    INTEGERS(16),
    INTEGERS(64),
    INTEGERS(4),
    INTEGERS(2),
    INTEGERS(1),
};

const ag_type *ag_builtin_scalar_type(ag_str text) {
  size_t begin = 0;
  while (begin < text.size && ag_is_one_of(text.data[begin], "0123456789x "))
    begin++;
  size_t end = begin;
  while (end < text.size && ag_is_word_byte(text.data[end]))
    end++;
  for (size_t i = 0; i < AG_COUNT(scalars); i++)
    if (ag_str_equal(scalars[i].name, ag_str_slice(text, begin, end)))
      return (const ag_type *)&scalars[i].type;
  return NULL;
}

static bool has_no_context(const ag_type *type) { return type->node.id == 0; }

bool ag_builtin_same_type(const ag_type *a, const ag_type *b) {
  return ag_node_equal((const ag_node *)a, (const ag_node *)b) ||
         (a && b && (has_no_context(a) || has_no_context(b)) && a->node.kind == b->node.kind &&
          ag_str_equal(ag_node_bytes(&a->node), ag_node_bytes(&b->node)));
}
