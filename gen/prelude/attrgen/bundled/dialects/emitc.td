// The emitc dialect.
include "attrgen/bundled/dialect.td"

def : BindExpression<"bool emitc::isSupportedIntegerType(Type type)",
                     "is_contained({1, 8, 16, 32, 64}, cast<IntegerType>(type).getWidth())">;
def : BindExpression<"bool emitc::isSupportedFloatType(Type type)",
                     "isa<BFloat16Type, Float16Type, Float32Type, Float64Type>(type)">;
def : BindExpression<"bool emitc::isPointerWideType(Type type)",
                     [{ is_one_of(type, "emitc", {"ptrdiff_t", "size_t", "ssize_t"}) }]>;
def : BindExpression<"bool emitc::isIntegerIndexOrOpaqueType(Type type)", [{
  type.isIndex() || is_spelt(type, "emitc", "opaque") || emitc::isSupportedIntegerType(type) ||
  emitc::isPointerWideType(type)
}]>;

// Types nest to any depth, and a binding cannot call itself. What lies inside a pointer or an
// array, or two levels down in a tensor or a tuple, is not seen.
def : BindExpression<"bool emitc::isSupportedEmitCType(Type type)", [{
  auto is_plain = [](auto each) {
    return emitc::isIntegerIndexOrOpaqueType(each) || emitc::isSupportedFloatType(each) ||
           (is_spelt(each, "emitc", "ptr") && unseen());
  };
  auto is_member = [](auto each) {
    return is_plain(each) || (isa<TensorType, TupleType>(each) && unseen());
  };
  return is_plain(type) || (is_spelt(type, "emitc", "array") && unseen()) ||
         (cast<TensorType>(type).hasStaticShape() && is_member(ag_type_element(type))) ||
         all_of(cast<TupleType>(type), is_member);
}]>;
