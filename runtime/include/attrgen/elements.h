/* Attributes that hold many numbers or strings: dense arrays, and dense, sparse and resource
   elements. ag_attr_count and ag_attr_type_of apply to all of them.

   Raw data is little-endian on every host. An element takes its width rounded up to whole bytes,
   so i1 takes one (as does i0), and index takes 8. A complex number is its real part, then its
   imaginary part. Bits past an element's width are ignored. */
#ifndef ATTRGEN_ELEMENTS_H
#define ATTRGEN_ELEMENTS_H

#include <attrgen/attr.h>

AG_BEGIN_DECLARATIONS

/* Borrowed data must stay alive and unchanged until the context is reset or freed. */
typedef enum { AG_COPY, AG_BORROW } ag_ownership;

/* The bytes that one element of this type takes. 0 if it is not a number. */
AG_API size_t ag_type_storage_size(const ag_type *element);

/* array<element: ...>, of integers or floats. */
AG_API const ag_attr *ag_attr_new_dense_array(ag_context *context, const ag_type *element,
                                              ag_str data);
AG_API const ag_attr *ag_attr_new_dense_integer_array(ag_context *context, const ag_type *element,
                                                      const int64_t values[], size_t count);

/* dense<...> : type. The type has a static shape. Give every element in row-major order, or one to
   stand for all (a splat). Elements that are all equal become a splat. */
AG_API const ag_attr *ag_attr_new_dense(ag_context *context, const ag_type *type, ag_str data,
                                        ag_ownership ownership);
AG_API const ag_attr *ag_attr_new_dense_integers(ag_context *context, const ag_type *type,
                                                 const int64_t values[], size_t count);
AG_API const ag_attr *ag_attr_new_dense_floats(ag_context *context, const ag_type *type,
                                               const double values[], size_t count);
AG_API const ag_attr *ag_attr_new_dense_strings(ag_context *context, const ag_type *type,
                                                const ag_str values[], size_t count);

/* dense_resource<key> : type. The blob, if there is one, is kept by ag_context_set_resource. */
AG_API const ag_attr *ag_attr_new_dense_resource(ag_context *context, const ag_type *type,
                                                 ag_str key);
AG_API ag_str ag_attr_resource_key(const ag_attr *attr);

/* sparse<indices, values> : type. `indices` are dense integers; `values` are dense too. */
AG_API const ag_attr *ag_attr_new_sparse(ag_context *context, const ag_type *type,
                                         const ag_attr *indices, const ag_attr *values);
AG_API const ag_attr *ag_attr_sparse_indices(const ag_attr *attr);
AG_API const ag_attr *ag_attr_sparse_values(const ag_attr *attr);

/* Whether dense elements or strings store one value for all. */
AG_API bool ag_attr_is_splat(const ag_attr *attr);

/* The raw data of a dense array or dense elements. For a splat it is one element. */
AG_API ag_str ag_attr_data(const ag_attr *attr);

/* One element of a dense array, dense elements or dense strings, by its row-major index. Numbers
   are read as by ag_attr_get_integer and ag_attr_get_float. */
AG_API bool ag_attr_get_integer_element(const ag_attr *attr, uint64_t index, int64_t *out);
AG_API bool ag_attr_get_float_element(const ag_attr *attr, uint64_t index, double *out);
AG_API bool ag_attr_get_string_element(const ag_attr *attr, uint64_t index, ag_str *out);

AG_END_DECLARATIONS

#endif
