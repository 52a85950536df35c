A name that a user would guess, but that means something else, is worth a warning.

  $ cat >r.td <<'END'
  > include "attrgen.td"
  > include "mlir/IR/EnumAttr.td"
  > def Mode : AnyStrAttrOf<["valid", "invalid", "case_count"]>;
  > def State : I32EnumAttr<"State", "", [I32EnumAttrCase<"Invalid", 0>]>;
  > def Format : AnyStrAttrOf<["nhwc", "NHWC"]>;
  > def D : Dialect { let name = "d"; }
  > def A : Op<D, "a"> { let arguments = (ins BoolAttr:$is, I64ArrayAttr:$dims, I64Attr:$dims_count); }
  > END
  $ attrgen gen r.td -o r.c 2>&1 | grep -E "(warning|error):"
  r.td:3:5: warning: the C name for 'invalid' is R_MODE_INVALID_D1F5FB, because R_MODE_INVALID already means something else
  r.td:3:5: warning: the C name for 'case_count' is R_MODE_CASE_COUNT_BD5288, because R_MODE_CASE_COUNT already means something else
  r.td:4:5: warning: the C name for 'Invalid' is R_STATE_INVALID_7C632C, because R_STATE_INVALID already means something else
  r.td:7:5: warning: the C name for 'is' is r_a_is_388f5b, because r_a_is already means something else
  r.td:7:5: warning: the C name for 'dims' is r_a_dims_count_1fb22b, because r_a_dims_count already means something else
  $ attrgen gen --Werror r.td -o strict.c 2>/dev/null; echo $? strict.*
  2 strict.*

A test that starts with another's calls it, and no function only forwards to another.

  $ cat >r.td <<'END'
  > include "attrgen.td"
  > def D : Dialect { let name = "d"; }
  > def Pool : Op<D, "pool"> {
  >   let arguments = (ins AnyTensor:$x, ConfinedAttr<I64ArrayAttr, [ArrayMinCount<2>]>:$window,
  >                        I64ArrayAttr:$strides);
  > }
  > END
  $ attrgen gen r.td -o r.c && sed -n '/^static bool/,/^}/p' r.c
  static bool is_any_tensor(const ag_type *type) {
    ag_type_kind kind = ag_type_kind_of(type);
    return kind == AG_TYPE_RANKED_TENSOR || kind == AG_TYPE_UNRANKED_TENSOR;
  }
  static bool is_i64_array_attr(const ag_attr *attr, ag_fault *fault) {
    if (ag_attr_kind_of(attr) != AG_ATTR_ARRAY)
      return false;
    for (int64_t index = 0, count = ag_builtin_count(attr); index < count; index++) {
      const ag_attr *item = ag_builtin_item(attr, index);
      const ag_type *type = ag_builtin_type_of(item);
      if (ag_attr_kind_of(item) != AG_ATTR_INTEGER ||
          ag_type_kind_of(type) != AG_TYPE_INTEGER ||
          !ag_builtin_has_sign(type, AG_SIGNLESS) ||
          ag_builtin_width(type) != 64)
        return ag_fault_at_value(fault, item) || ag_fault_at_index(fault, index);
    }
    return true;
  }
  static bool is_pool_window(const ag_attr *attr, ag_fault *fault) {
    return is_i64_array_attr(attr, fault) && ag_builtin_count(attr) >= 2;
  }

`cppFunctionName` gives a predicate one more name. It never takes that of another.

  $ cat >r.td <<'END'
  > include "attrgen.td"
  > def Small : ConfinedAttr<I64Attr, [IntMaxValue<3>]> { let cppFunctionName = "fitsInLane"; }
  > def Word : TypeConstraint<I32.predicate, "word"> { let cppFunctionName = "isWord"; }
  > def : TypeConstraint<F32.predicate, "real"> { let cppFunctionName = "holdsReal"; }
  > def Other : TypeConstraint<F16.predicate, "half"> { let cppFunctionName = "isSmall"; }
  > END
  $ attrgen gen r.td -o r.c 2>&1 | grep -E "(warning|error):"
  r.td:5:5: warning: the C name for 'isSmall' is r_is_small_d7287f, because r_is_small already means something else
  $ grep ^bool r.h
  bool r_is_small(const ag_attr *attr);
  bool r_fits_in_lane(const ag_attr *attr);
  bool r_is_word(const ag_type *type);
  bool r_is_holds_real(const ag_type *type);
  bool r_holds_real(const ag_type *type);
  bool r_is_other(const ag_type *type);
  bool r_is_small_d7287f(const ag_type *type);
