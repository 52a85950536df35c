// The sparse_tensor dialect.
include "attrgen/bundled/dialect.td"

def : BindExpression<"auto sparse_tensor::getSparseTensorEncoding(Type type)", [{
  is_spelt(type, "sparse_tensor", "storage_specifier") ? unseen()
  : is_spelt(ag_type_encoding(type), "sparse_tensor", "encoding") ? ag_type_encoding(type)
  : null()
}]>;
