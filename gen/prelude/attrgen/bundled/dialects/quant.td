// The quant dialect.
include "attrgen/bundled/dialect.td"

// A field of !quant.uniform<STORAGE:EXPRESSED:AXIS, SCALES>. The axis is optional, and the storage
// is such as i8 or u8<1:255>.
def : BindExpression<"StringRef quant::detail::field(Type type, int index)",
                     "ag_builtin_field(piece(type, 0), index)">;

def : BindExpression<"bool quant::detail::hasBlocks(Type type)",
                     [{ quant::detail::field(type, 2).starts_with("{") }]>;

// The storage u8 is an i8 that is read as unsigned, and no ui8.
def : BindExpression<"Type quant::detail::storageOf(Type type)", [{
  auto text = quant::detail::field(type, 0);
  auto width = ag_builtin_first_number(text);
  return unseen_if(ag_builtin_type_mnemonic(type) == "calibrated", scalar_in(
      !text.starts_with("u") || text.starts_with("ui") ? text
      : width == 8 ? "i8" : width == 4 ? "i4" : width == 16 ? "i16" : width == 32 ? "i32" : ""));
}]>;

class Uniform<string name, code test>
    : BundledTypes<name, [{ is_spelt($_self, "quant", "uniform") && }] # test>;

def : BindType<"quant::QuantizedType", "quant">;
def : BindType<"quant::AnyQuantizedType", "quant.any">;
def : BindType<"quant::CalibratedQuantizedType", "quant.calibrated">;
def : Uniform<"quant::UniformQuantizedType", "quant::detail::field($_self, 2).empty()">;
def : Uniform<"quant::UniformQuantizedPerAxisType",
              "!quant::detail::field($_self, 2).empty() && !quant::detail::hasBlocks($_self)">;
def : Uniform<"quant::UniformQuantizedSubChannelType", "quant::detail::hasBlocks($_self)">;

// A calibrated type has no storage.
foreach type = ["QuantizedType", "AnyQuantizedType", "CalibratedQuantizedType",
                "UniformQuantizedType", "UniformQuantizedPerAxisType",
                "UniformQuantizedSubChannelType"] in {
  def : BindExpression<"unsigned quant::" # type # "::getStorageTypeIntegralWidth()", [{
    unseen_if(ag_builtin_type_mnemonic($_self) == "calibrated",
              ag_builtin_first_number(quant::detail::field($_self, 0)))
  }]>;
  def : BindExpression<"bool quant::" # type # "::isSigned()", [{
    ag_builtin_type_mnemonic($_self) != "calibrated" &&
    !quant::detail::field($_self, 0).starts_with("u")
  }]>;
  def : BindExpression<"Type quant::" # type # "::getStorageType()",
                       "quant::detail::storageOf($_self)">;
  def : BindExpression<"Type quant::" # type # "::getExpressedType()",
                       "scalar_in(quant::detail::field($_self, 1))">;
}

def : BindExpression<"int64_t quant::UniformQuantizedType::getZeroPoint()", [{
  auto text = ag_builtin_field(piece($_self, 1), 1);
  return unseen_if(!text.empty() && !ag_builtin_is_number(text), ag_builtin_number(text));
}]>;
def : BindExpression<"int quant::UniformQuantizedPerAxisType::getQuantizedDimension()", [{
  auto text = quant::detail::field($_self, 2);
  return unseen_if(!ag_builtin_is_number(text), ag_builtin_number(text));
}]>;
def : BindExpression<"Type quant::QuantizedType::castToStorageType(Type type)", [{
  is_from(type, "quant") ? quant::detail::storageOf(type)
  : isa<ShapedType>(type) ? unseen() : null()
}]>;
