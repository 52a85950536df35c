/* Reading dialects' ops, types and attributes by their formats, and writing in C what a format
   cannot say. */
#ifndef ATTRGEN_FORMATS_H
#define ATTRGEN_FORMATS_H

#include <attrgen/block.h>

AG_BEGIN_DECLARATIONS

/* The formats of one rule set: `NAME_formats` in its generated header. */
typedef struct ag_formats ag_formats;

/* From now on ag_read, ag_attr_new_dialect and ag_type_new_dialect read the values that `formats`
   declare, so that equal ones are one pointer however they are spelt, and ag_read refuses a
   malformed one. ag_read also reads the custom forms of their ops. Call it before making such
   values, once for each rule set. Where two sets declare a name, the first wins.

   `formats` must outlive the context, which keeps them when it is reset. Returns AG_OK,
   AG_WRONG_ABI or AG_OUT_OF_MEMORY. */
AG_API AG_NODISCARD ag_status ag_context_use_formats(ag_context *context,
                                                     const ag_formats *formats);

/* ---- The C function behind a custom directive ---- */

/* A place in the text, and the directive's arguments. Valid only in the call that was given it. */
typedef struct ag_parser ag_parser;

/* Takes tokens and sets arguments. At the start of an optional group, taking no token means that
   the group is absent.

   Failure is sticky: after the first error nothing is accepted, attributes and types are NULL, and
   setting does nothing. So a function needs few checks, but its loops must end on a refusal. */
typedef void ag_custom_parser(ag_parser *parser);

/* Each of these takes the next token if it is of that kind, and returns whether it was. `token` is
   a keyword or punctuation, such as "x", "[" or "->". */
AG_API bool ag_parser_accept(ag_parser *parser, const char *token);
AG_API bool ag_parser_accept_keyword(ag_parser *parser, ag_str *out);
AG_API bool ag_parser_accept_integer(ag_parser *parser, int64_t *out);
AG_API bool ag_parser_accept_float(ag_parser *parser, double *out);

/* Whether `token` comes next. It may also be the first character of one, such as "%" or "@". */
AG_API bool ag_parser_sees(ag_parser *parser, const char *token);

/* These fail unless such a thing comes next. */
AG_API bool ag_parser_expect(ag_parser *parser, const char *token);
AG_API const ag_attr *ag_parser_expect_attr(ag_parser *parser);
AG_API const ag_type *ag_parser_expect_type(ag_parser *parser);

/* Fails with a message, at the token that was last taken or refused. */
AG_API void ag_parser_fail(ag_parser *parser, const char *format, ...) AG_PRINTF(2, 3);

/* The context to build attributes in. */
AG_API ag_context *ag_parser_context(const ag_parser *parser);

/* The directive's arguments, counted from 0. A number, bool or enum is an integer or float
   attribute, a string is a string attribute, a type is a type attribute, and a list is an array of
   those. Setting a value of another kind fails. An argument that is not set gets its default.

   An op's attribute is just that attribute. C++ text that the format passes is a string. */
AG_API size_t ag_parser_argument_count(const ag_parser *parser);
AG_API const ag_attr *ag_parser_get(const ag_parser *parser, size_t argument);
AG_API void ag_parser_set(ag_parser *parser, size_t argument, const ag_attr *value);

/* Reads an argument as if the format had it at this place, `attr-dict` too. */
AG_API void ag_parser_read(ag_parser *parser, size_t argument);

/* ---- For ops only ----

   An argument that stands for operands, types, regions or successors is a list, and all that is
   read or added goes to its end. */

/* Reads one more operand, type, region or successor. */
AG_API void ag_parser_read_item(ag_parser *parser, size_t argument);

/* The length of the list so far, and one of its types or NULL. */
AG_API size_t ag_parser_count(ag_parser *parser, size_t argument);
AG_API const ag_type *ag_parser_type(ag_parser *parser, size_t argument, size_t index);

AG_API void ag_parser_add_type(ag_parser *parser, size_t argument, const ag_type *type);

/* Adds a region that you have built. What has no location in it gets that of the op. */
AG_API void ag_parser_add_region(ag_parser *parser, size_t argument, ag_region *region);

/* A region's arguments may be named outside it, as in `(%i = %start) ... { uses of %i }`.

   ag_parser_expect_name takes a `%name` and returns its number, which counts from 0 within the op.
   ag_parser_accept_location takes the `loc(...)` of that name, if one comes next.
   ag_parser_add_argument makes it one more argument of the next region that `argument` reads. One
   name may serve several regions. */
AG_API size_t ag_parser_expect_name(ag_parser *parser);
AG_API bool ag_parser_accept_location(ag_parser *parser, size_t name);
AG_API void ag_parser_add_argument(ag_parser *parser, size_t argument, size_t name,
                                   const ag_type *type);

AG_END_DECLARATIONS

#endif
