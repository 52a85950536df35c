/* The part of <attrgen/tables.h> that says how dialects' ops, types and attributes are written:
   their parts, and assembly formats compiled to steps. Programs need none of it. */
#ifndef ATTRGEN_FORMAT_TABLES_H
#define ATTRGEN_FORMAT_TABLES_H

#include <attrgen/formats.h>
#include <attrgen/hints.h>

AG_BEGIN_DECLARATIONS

/* ---- Formats ----

   A format is a flat array of steps, which fill the numbered slots of whatever is being read. A
   step is followed by the `inner` steps that belong to it. The first step holds all others. */

typedef enum {
  AG_STEP_SEQUENCE, /* its inner steps */
  AG_STEP_TOKEN,    /* the keyword or punctuation `text` */
  AG_STEP_SPACE,    /* reads nothing; prints `text` in place of the usual space */
  AG_STEP_SLOT,     /* the value of `slot` */
  AG_STEP_CALL,     /* the user's `function`, or else the ag_directive `slot`; the inner steps
                       are its arguments, which are slots or, for C++ text, tokens */
  AG_STEP_UNKNOWN,  /* something that only C++ can read; reading gives up, and `text` says why */
  AG_STEP_IF,       /* an optional group: the inner steps, if the first of them is there */
  AG_STEP_ELSE,     /* the last step in an AG_STEP_IF; skips `inner` steps, the other branch */
  AG_STEP_STRUCT,   /* keys in any order, each followed by '=', with commas between them */
  AG_STEP_CLAUSES,  /* keys in any order, with nothing between them */
  AG_STEP_KEY       /* in one of those two: the token `text`, then the inner steps */
} ag_step_kind;

enum {
  AG_STEP_OPTIONAL = 1 << 0,  /* KEY, SLOT: it may be left out. STRUCT: a comma may end it */
  AG_STEP_REFERENCE = 1 << 1, /* SLOT: an argument that was read before */
  AG_STEP_QUALIFIED = 1 << 2, /* SLOT: it is written with its `#dialect.name` */
  AG_STEP_KEYWORD = 1 << 3,  /* SLOT: a string needs no quotes; a dictionary follows `attributes` */
  AG_STEP_SIZES = 1 << 4,    /* SLOT: an integer may be `?` */
  AG_STEP_SHAPE = 1 << 5,    /* SLOT: a list of integers is written `4x?x` */
  AG_STEP_IMPLIED = 1 << 6,  /* SLOT: it is not written, but set to the attribute `text` */
  AG_STEP_ARGUMENTS = 1 << 7 /* SLOT: not the region, but `%a: T, ...` for its first block */
};

/* The directives of ops that the runtime reads itself. They are numbers, so that tables refer to no
   part of the reader. */
typedef enum {
  AG_DIRECTIVE_FUNCTION_TYPE,
  AG_DIRECTIVE_SIGNATURE,
  AG_DIRECTIVE_INDEX_LIST,
  AG_DIRECTIVE_DIMENSIONS
} ag_directive;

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
  /* The user's verifier, if there is one. It gives a message, or NULL for a valid value. */
  const char *(*verify_attr)(const ag_attr *attr);
  const char *(*verify_type)(const ag_type *type);
  uint64_t signature; /* equal for the copies of one def in several rule sets */
  uint8_t parameter_count;
  uint8_t flags;
};

enum {
  AG_DEF_IS_TYPE = 1 << 0,
  AG_DEF_IS_DOTTED = 1 << 1,   /* it is printed `#d.name<...>`, and not `#d<name ...>` */
  AG_DEF_PRINTS_TEXT = 1 << 2, /* a C function reads it, so it is printed as it was first spelt */
  AG_DEF_IS_UNSHAPED = 1 << 3  /* a type that is known not to be a ShapedType */
};

typedef struct {
  ag_str name;
  /* An undeclared op, type or attribute of this dialect, or attribute of a declared op, gets a
   * warning. Names that start with '_', attributes with a dot, and names that a rule mentions, get
   * none. */
  bool warns_of_unknown;
} ag_dialect_spec;

/* ---- Types that an op's text leaves out ----

   An expression is a flat array in which each term is followed by its `count` operands. Its values
   are attributes: types, integers, strings and arrays. */

typedef enum {
  AG_TERM_UNKNOWN,   /* only C++ knows the value, and `text` says why */
  AG_TERM_NUMBER,    /* `number` */
  AG_TERM_DYNAMIC,   /* the number AG_DYNAMIC */
  AG_TERM_TEXT,      /* `text` */
  AG_TERM_SLOT,      /* the attribute or the one type in the slot `number` */
  AG_TERM_TYPES,     /* all types in the slot `number` */
  AG_TERM_CHECKED,   /* a type, which must satisfy `constraints[number]`; `text` is its name */
  AG_TERM_PARSE,     /* the type that the operands spell when they are printed side by side */
  AG_TERM_SIZES,     /* `4x[8]x` from a shape and, perhaps, which dimensions are scalable */
  AG_TERM_LIST,      /* the operands */
  AG_TERM_REPEAT,    /* a count, and the item that is repeated */
  AG_TERM_ITEM,      /* a list and an index */
  AG_TERM_LENGTH,    /* of a list */
  AG_TERM_CHOICE,    /* the second operand unless the first is 0, else the third */
  AG_TERM_OPERATOR,  /* two operands, joined by the character `number`: + - * / < = */
  AG_TERM_HAS_KIND,  /* whether the bit of a type's ag_type_kind is set in `number` */
  AG_TERM_CLONE,     /* a shaped type with another element; any other type gives that element */
  AG_TERM_PARAMETER, /* the parameter `number` of a value of `def` */
  AG_TERM_INNER,     /* the type that the body of a dialect's type starts with, after any sizes */
  /* Of one attribute or type. */
  AG_TERM_TYPE,
  AG_TERM_ELEMENT, /* of a type that has one, else the type itself if `number` is 1 */
  AG_TERM_SHAPE,
  AG_TERM_SCALABLE,
  AG_TERM_ELEMENT_COUNT,
  AG_TERM_WIDTH,
  AG_TERM_INPUTS,
  AG_TERM_RESULTS,
  AG_TERM_MEMBERS
} ag_term_kind;

/* The terms of one expression, and the operands of one term. */
enum { AG_MAX_TERMS = 256, AG_MAX_TERM_OPERANDS = 16 };

typedef struct {
  uint8_t kind; /* ag_term_kind */
  uint8_t count;
  uint16_t inner; /* the terms of all its operands */
  int32_t number;
  union {
    const char *text;
    const ag_def *def;
  } with;
} ag_term;

/* ---- Ops ---- */

typedef enum {
  AG_SYNTAX_VALUE,    /* as `value` says; a number or an enum then gets `type` */
  AG_SYNTAX_SYMBOL,   /* `@name` for a string */
  AG_SYNTAX_UNIT,     /* `unit`, or `unit_absent` for false */
  AG_SYNTAX_NAMED,    /* `text<item>` */
  AG_SYNTAX_ARRAY,    /* `[item, item]` */
  AG_SYNTAX_OPTIONAL, /* `none` for [], or else the item of an array of one */
} ag_syntax_kind;

/* How an op's attribute, property or type is written. */
typedef struct ag_syntax {
  uint8_t kind; /* ag_syntax_kind */
  char opener;  /* if not 0, the value is there only if it starts with this */
  ag_parameter value;
  const char *type, *text;
  const struct ag_syntax *item;
} ag_syntax;

typedef enum {
  AG_SLOT_OPERANDS,
  AG_SLOT_OPERAND_TYPES,
  AG_SLOT_RESULT_TYPES,
  AG_SLOT_REGIONS,
  AG_SLOT_SUCCESSORS,
  AG_SLOT_DICTIONARY, /* attr-dict */
  AG_SLOT_PROPERTIES, /* prop-dict */
  /* These hold one attribute. */
  AG_SLOT_PROPERTY,
  AG_SLOT_ATTR,
  AG_SLOT_OPERAND_SIZES,
  AG_SLOT_RESULT_SIZES
} ag_slot_kind;

enum {
  /* Without one of these three, it holds exactly one part. */
  AG_SLOT_OPTIONAL = 1 << 0,
  AG_SLOT_VARIADIC = 1 << 1,
  AG_SLOT_NESTED = 1 << 2,     /* lists in parentheses, whose sizes go to the slot `other` */
  AG_SLOT_PAIRED = 1 << 3,     /* the types of just the operands in the slot before it */
  AG_SLOT_COPIES = 1 << 4,     /* if it is left empty, its types are those of the slot `other` */
  AG_SLOT_LISTED = 1 << 5,     /* prop-dict may give it */
  AG_SLOT_REQUIRED = 1 << 6,   /* and must */
  AG_SLOT_INFERS_LIST = 1 << 7 /* so types are inferred even for no operands */
};

/* The op is put together from its slots in their order, which is that of its declaration. */
typedef struct {
  uint8_t kind; /* ag_slot_kind */
  uint8_t flags;
  uint16_t other;
  const char *name;         /* of an attribute */
  const ag_syntax *syntax;  /* NULL for the usual one */
  const char *fallback;     /* the text of its attribute or type if it is left empty; or NULL */
  const ag_term *inference; /* or what gives the types then; or NULL */
} ag_slot;

/* An op's custom form. */
typedef struct {
  ag_str name;
  const ag_format_step *format; /* NULL if it has none */
  const ag_slot *slots;
  const char *synopsis;        /* the format's text, for a note */
  const char *default_dialect; /* of the ops in its regions; or NULL */
  const char *terminator;      /* the op that its regions may leave out; or NULL */
  uint16_t slot_count;
  uint8_t flags;
} ag_op_form;

enum {
  AG_FORM_IS_SUPPLIED = 1 << 0, /* so it is preferred to a form that is built into the reader */
  AG_FORM_IS_TERMINATOR = 1 << 1,
  AG_FORM_SINGLE_BLOCK = 1 << 2, /* `{}` is a region with one block */
  AG_FORM_NO_PROPERTIES = 1 << 3 /* declared attributes stay in `{...}` */
};

/* ---- All formats of a rule set ---- */

/* Reads and prints the values of defs by their formats. The runtime calls it only through the
   tables, which refer to it weakly. So a static program has it only if it can make a dialect's
   value from text, and --gc-sections drops it unless there is also a def. */
typedef struct ag_codec ag_codec;
AG_API AG_WEAK extern const ag_codec ag_format_codec;

struct ag_formats {
  uint32_t abi; /* as in ag_rules */
  const struct ag_rules *rules;
  const ag_codec *codec;
  const ag_def *defs;              /* attributes before types, each by dialect and then mnemonic */
  const ag_dialect_spec *dialects; /* those with a def */
  const ag_str *mentioned;         /* the mnemonics that predicates test for */
  /* By name. The formats that an ag_rules points to may lack these, so that a program that only
     verifies does not link them. */
  const ag_op_form *forms;
  uint32_t def_count, dialect_count, mentioned_count, form_count;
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
