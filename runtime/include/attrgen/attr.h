/* Attributes: numbers, strings, containers, symbol references, and those of dialects. elements.h,
   affine.h and location.h have the other kinds.

   Attributes are immutable and interned: two of one context are equal exactly if their pointers
   are. context.h says how builders fail and what getters answer for another kind. */
#ifndef ATTRGEN_ATTR_H
#define ATTRGEN_ATTR_H

#include <attrgen/type.h>

AG_BEGIN_DECLARATIONS

typedef enum {
  AG_ATTR_NULL, /* the kind of a NULL pointer */
  AG_ATTR_UNIT,
  AG_ATTR_INTEGER, /* a bool is an integer of type i1 */
  AG_ATTR_FLOAT,
  AG_ATTR_STRING,
  AG_ATTR_TYPE,
  AG_ATTR_SYMBOL_REF,
  AG_ATTR_ARRAY,
  AG_ATTR_DICTIONARY,
  AG_ATTR_DENSE_ARRAY,    /* array<i64: 1, 2> */
  AG_ATTR_DENSE_ELEMENTS, /* dense<...> of integers, floats or complex numbers */
  AG_ATTR_DENSE_STRINGS,  /* dense<...> of strings */
  AG_ATTR_DENSE_RESOURCE,
  AG_ATTR_SPARSE_ELEMENTS,
  AG_ATTR_AFFINE_MAP,
  AG_ATTR_INTEGER_SET,
  AG_ATTR_STRIDED_LAYOUT,
  AG_ATTR_LOCATION,
  AG_ATTR_DISTINCT,
  AG_ATTR_DIALECT
} ag_attr_kind;

typedef struct {
  ag_str name;
  const ag_attr *value;
} ag_named_attr;

/* Any attribute. */

AG_API ag_attr_kind ag_attr_kind_of(const ag_attr *attr);

/* The type of a number, of elements, or of a string or dialect attribute that was given one. For a
   dense array, the type of one element. For the value of a type attribute, see ag_attr_get_type. */
AG_API const ag_type *ag_attr_type_of(const ag_attr *attr);

/* The number of items of an array, entries of a dictionary, or elements of a dense array or of
   dense, sparse or resource elements. For an affine map or set, the number of expressions. */
AG_API uint64_t ag_attr_count(const ag_attr *attr);

/* Writes the attribute as MLIR prints it, and a NUL, and returns `buffer`. Text that does not fit
   is cut and ends in "...". Allocates nothing. */
AG_API const char *ag_attr_format(const ag_attr *attr, char *buffer, size_t capacity);

AG_API const ag_attr *ag_attr_new_unit(ag_context *context);

/* Integers. The type is an integer type or index. The value is cut or sign-extended to fit it. */

AG_API const ag_attr *ag_attr_new_bool(ag_context *context, bool value);
AG_API const ag_attr *ag_attr_new_i64(ag_context *context, int64_t value);
AG_API const ag_attr *ag_attr_new_integer(ag_context *context, const ag_type *type, int64_t value);
/* `words` are two's complement, least significant first. */
AG_API const ag_attr *ag_attr_new_wide_integer(ag_context *context, const ag_type *type,
                                               const uint64_t words[], size_t count);

/* True only for a signless i1. */
AG_API bool ag_attr_get_bool(const ag_attr *attr, bool *out);
/* The value as MLIR prints it: unsigned if the type is unsigned or i1, else signed. False if it
   does not fit. */
AG_API bool ag_attr_get_integer(const ag_attr *attr, int64_t *out);
/* The bits read as signed or as unsigned, whatever the type says. They saturate. */
AG_API int64_t ag_attr_signed_value(const ag_attr *attr);
AG_API uint64_t ag_attr_unsigned_value(const ag_attr *attr);
/* 64 bits of an integer or of a float's encoding, least significant word first. Bits past the
   type's width are 0. */
AG_API uint64_t ag_attr_word(const ag_attr *attr, size_t index);

/* Floats. */

/* Rounds to the nearest value of the type, ties to even. */
AG_API const ag_attr *ag_attr_new_float(ag_context *context, const ag_type *type, double value);
AG_API const ag_attr *ag_attr_new_float_bits(ag_context *context, const ag_type *type, uint64_t low,
                                             uint64_t high);
/* Exact for all types but f80 and f128, which are rounded. */
AG_API bool ag_attr_get_float(const ag_attr *attr, double *out);

/* Strings hold any bytes, and have no NUL after them. */

AG_API const ag_attr *ag_attr_new_string(ag_context *context, ag_str text);
/* `"text" : type`. With the type none it is a plain string. */
AG_API const ag_attr *ag_attr_new_typed_string(ag_context *context, ag_str text,
                                               const ag_type *type);
AG_API bool ag_attr_get_string(const ag_attr *attr, ag_str *out);

/* A type as a value. */

AG_API const ag_attr *ag_attr_new_type(ag_context *context, const ag_type *value);
AG_API bool ag_attr_get_type(const ag_attr *attr, const ag_type **out);

/* Symbol references: @root, or @root::@nested::@leaf. */

AG_API const ag_attr *ag_attr_new_symbol_ref(ag_context *context, ag_str name);
AG_API const ag_attr *ag_attr_new_nested_symbol_ref(ag_context *context, const ag_str path[],
                                                    size_t length);
/* The number of names: 1 for a flat reference. */
AG_API size_t ag_attr_symbol_length(const ag_attr *attr);
AG_API ag_str ag_attr_symbol_name(const ag_attr *attr, size_t index);

/* Arrays. */

AG_API const ag_attr *ag_attr_new_array(ag_context *context, const ag_attr *const items[],
                                        size_t count);
AG_API const ag_attr *ag_attr_new_string_list(ag_context *context, const ag_str items[],
                                              size_t count);
/* An array of i64 attributes, which is how TensorFlow writes a list. */
AG_API const ag_attr *ag_attr_new_integer_list(ag_context *context, const int64_t items[],
                                               size_t count);
AG_API const ag_attr *ag_attr_item(const ag_attr *array, size_t index);

/* These succeed if every item is a string, or an integer that fits; the second also takes a dense
   array. They set `count` to the length of the list and store at most `capacity` items. */
AG_API bool ag_attr_get_string_list(const ag_attr *attr, ag_str items[], size_t capacity,
                                    size_t *count);
AG_API bool ag_attr_get_integer_list(const ag_attr *attr, int64_t items[], size_t capacity,
                                     size_t *count);

/* Dictionaries are sorted by name. Names are not empty. */

/* Of entries with the same name, the last wins. */
AG_API const ag_attr *ag_attr_new_dictionary(ag_context *context, const ag_named_attr entries[],
                                             size_t count);
AG_API ag_named_attr ag_attr_entry(const ag_attr *dictionary, size_t index);
/* The name of an entry, as a string attribute. */
AG_API const ag_attr *ag_attr_entry_key(const ag_attr *dictionary, size_t index);
AG_API const ag_attr *ag_attr_find(const ag_attr *dictionary, ag_str name);
/* A dictionary like the given one, with one entry set or left out. */
AG_API const ag_attr *ag_attr_with_entry(ag_context *context, const ag_attr *dictionary,
                                         ag_str name, const ag_attr *value);
AG_API const ag_attr *ag_attr_without_entry(ag_context *context, const ag_attr *dictionary,
                                            ag_str name);

/* distinct[N]<referenced>. Each call gives an attribute that equals no other. */

AG_API const ag_attr *ag_attr_new_distinct(ag_context *context, const ag_attr *referenced);
AG_API const ag_attr *ag_attr_referenced(const ag_attr *distinct);

/* `#dialect.data`, or `#dialect<data>`, which is the same attribute. */

AG_API const ag_attr *ag_attr_new_dialect(ag_context *context, ag_str dialect, ag_str data,
                                          const ag_type *type_or_null);
AG_API bool ag_attr_get_dialect_parts(const ag_attr *attr, ag_dialect_parts *out);
AG_API bool ag_attr_is_dialect(const ag_attr *attr, ag_str dialect, ag_str mnemonic);

AG_END_DECLARATIONS

#endif
