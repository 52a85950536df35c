/* The part of <attrgen/tables.h> that says how dialects' types and attributes are written: their
   parameters, and assembly formats compiled to steps. Programs need none of it. */
#ifndef ATTRGEN_FORMAT_TABLES_H
#define ATTRGEN_FORMAT_TABLES_H

#include <attrgen/formats.h>

AG_BEGIN_DECLARATIONS

/* ---- Formats ----

   A format is a flat array of steps, which fill the numbered slots of whatever is being read. A
   step is followed by the `inner` steps that belong to it. The first step holds all others. */

typedef enum {
  AG_STEP_SEQUENCE, /* its inner steps */
  AG_STEP_TOKEN,    /* the keyword or punctuation `text` */
  AG_STEP_SPACE,    /* reads nothing; prints `text` in place of the usual space */
  AG_STEP_SLOT,     /* the value of `slot` */
  AG_STEP_CALL,     /* the user's `function`; the inner steps are its arguments */
  AG_STEP_UNKNOWN,  /* something that only C++ can read, at which reading gives up */
  AG_STEP_IF,       /* an optional group: the inner steps, if the first of them is there */
  AG_STEP_ELSE,     /* the last step in an AG_STEP_IF; skips `inner` steps, the other branch */
  AG_STEP_STRUCT,   /* keys in any order, each followed by '=', with commas between them */
  AG_STEP_CLAUSES,  /* keys in any order, with nothing between them */
  AG_STEP_KEY       /* in one of those two: the token `text`, then the inner steps */
} ag_step_kind;

enum {
  AG_STEP_OPTIONAL = 1 << 0,  /* KEY: it may be left out. STRUCT: a comma may end it */
  AG_STEP_REFERENCE = 1 << 1, /* SLOT: an argument that was read before */
  AG_STEP_QUALIFIED = 1 << 2, /* SLOT: it is written with its `#dialect.name` */
  AG_STEP_KEYWORD = 1 << 3,   /* SLOT: a string needs no quotes */
  AG_STEP_SIZES = 1 << 4,     /* SLOT: an integer may be `?` */
  AG_STEP_SHAPE = 1 << 5      /* SLOT: a list of integers is written `4x?x` */
};

/* The keys of one struct or list of clauses, and the parameters of one def. */
enum { AG_MAX_KEYS = 64, AG_MAX_PARAMETERS = 64 };

typedef struct {
  uint8_t kind; /* ag_step_kind */
  uint8_t flags;
  uint16_t slot, inner;
  union {
    const char *text;
    ag_custom_parser *function;
  } with;
} ag_format_step;

/* ---- Parameters ---- */

typedef struct {
  ag_str spelling;
  uint64_t value;
} ag_enum_case;

typedef struct {
  ag_str cpp_type; /* "::mlir::gpu::Dimension", which MLIR's message quotes */
  const ag_enum_case *cases;
  const char *separator; /* printed between the flags of a bit enum; NULL for any other enum */
  uint32_t case_count;
  bool prints_groups; /* a case that stands for several flags is preferred to them */
} ag_enum_spec;

/* How a parameter is written, and the attribute that holds it. A list is an array of those. */
typedef enum {
  AG_PARAMETER_ATTR,       /* the attribute itself */
  AG_PARAMETER_TYPE,       /* a type attribute */
  AG_PARAMETER_BOOL,       /* i1 */
  AG_PARAMETER_SIGNED,     /* i64 */
  AG_PARAMETER_UNSIGNED,   /* ui64 */
  AG_PARAMETER_ENUM,       /* ui64 */
  AG_PARAMETER_FLOAT,      /* f32 or f64 */
  AG_PARAMETER_STRING,     /* a string attribute */
  AG_PARAMETER_AFFINE_MAP, /* written without `affine_map<>` */
  AG_PARAMETER_INTEGERS,   /* a dense array, written `[1, 2]` */
  AG_PARAMETER_FLOATS      /* the same */
} ag_parameter_kind;

enum {
  AG_PARAMETER_LIST = 1 << 0,      /* one or more, with commas */
  AG_PARAMETER_NULLABLE = 1 << 1,  /* a std::optional, which is read only if it is there */
  AG_PARAMETER_SELF_TYPE = 1 << 2, /* the `: type` after an attribute */
  AG_PARAMETER_QUOTED = 1 << 3,    /* several flags of a bit enum stand in one string */
  /* Reading gives up unless it starts with '#' or '!', since C++ may know a shorter form. */
  AG_PARAMETER_OPEN = 1 << 4,
  AG_PARAMETER_OPAQUE_DEFAULT = 1 << 5, /* only C++ knows its value when it is left out */
  AG_PARAMETER_UNQUOTED = 1 << 6        /* the flags of a bit enum cannot stand in a string */
};

typedef struct ag_def ag_def;

typedef struct {
  const char *name;
  uint8_t kind; /* ag_parameter_kind */
  uint8_t flags;
  uint8_t width; /* in bits, of a number or of the elements of a dense array; 0 for an APInt */
  /* Its value when it is left out, as the text of the attribute that holds it; or NULL. */
  const char *fallback;
  const ag_enum_spec *enumeration;
  const ag_def *def; /* the def that an attribute or type must be a value of, or NULL */
  /* The test of an attribute's or type's C++ class, and its constraint. Each is 0, or one more
     than an index into the rule set's `constraints`. */
  uint32_t cpp_class, constraint;
} ag_parameter;

/* An AttrDef or a TypeDef. Its slots are its parameters. */
struct ag_def {
  ag_str dialect, mnemonic;
  const ag_formats *formats;    /* which it is one of */
  const ag_format_step *format; /* of what follows the mnemonic */
  const char *synopsis;         /* "#d.window<size = SIZE>", for a note */
  const ag_parameter *parameters;
  uint64_t signature; /* equal for the copies of one def in several rule sets */
  uint8_t parameter_count;
  uint8_t flags;
};

enum {
  AG_DEF_IS_TYPE = 1 << 0,
  AG_DEF_IS_DOTTED = 1 << 1,  /* it is printed `#d.name<...>`, and not `#d<name ...>` */
  AG_DEF_PRINTS_TEXT = 1 << 2 /* a C function reads it, so it is printed as it was first spelt */
};

typedef struct {
  ag_str name;
  /* An undeclared op, type or attribute of this dialect, or attribute of a declared op, gets a
   * warning. Names that start with '_', attributes with a dot, and names that a rule mentions, get
   * none. */
  bool warns_of_unknown;
} ag_dialect_spec;

/* Reads the text of one dialect value into a context. Only the runtime calls it, through the
   tables, so a program links the reader only if it has a def. */
struct ag_reading;
typedef void ag_value_reader(struct ag_reading *reading);
AG_API ag_value_reader ag_read_value;

struct ag_formats {
  uint32_t abi; /* as in ag_rules */
  const struct ag_rules *rules;
  ag_value_reader *read;
  const ag_def *defs;              /* attributes before types, each by dialect and then mnemonic */
  const ag_dialect_spec *dialects; /* those with a def */
  const ag_str *mentioned;         /* the mnemonics that predicates test for */
  uint32_t def_count, dialect_count, mentioned_count;
};

/* A parameter of a value of `def`, with its default applied. NULL if the parameter is null or not
   known, or the value is of another def.

   A value that was made without formats is read now. What that gives belongs to another context, so
   compare it with ag_builtin_same_attr or ag_builtin_same_type. */
AG_API const ag_attr *ag_attr_parameter(const ag_def *def, const ag_attr *attr, int64_t index);
AG_API const ag_attr *ag_type_parameter(const ag_def *def, const ag_type *type, int64_t index);

/* Whether the value is of `def` but the parameter is not known, since the value is malformed or
   reading it gave up. */
AG_API bool ag_attr_hides_parameter(const ag_def *def, const ag_attr *attr, int64_t index);
AG_API bool ag_type_hides_parameter(const ag_def *def, const ag_type *type, int64_t index);

AG_END_DECLARATIONS

#endif
