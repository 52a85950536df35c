// The interfaces and traits of transform ops, and of their handles.
#ifndef ATTRGEN_MLIR_DIALECT_TRANSFORM_INTERFACES_TRANSFORM_INTERFACES_TD
#define ATTRGEN_MLIR_DIALECT_TRANSFORM_INTERFACES_TRANSFORM_INTERFACES_TD

include "mlir/IR/OpBase.td"

class TransformTypeInterfaceBase<string cppClass, string cppObjectType> : TypeInterface<cppClass>;

let cppNamespace = "::mlir::transform" in {
  def TransformHandleTypeInterface
      : TransformTypeInterfaceBase<"TransformHandleTypeInterface", "::mlir::Operation *">;
  def TransformParamTypeInterface
      : TransformTypeInterfaceBase<"TransformParamTypeInterface", "::mlir::Attribute">;
  def TransformValueHandleTypeInterface
      : TransformTypeInterfaceBase<"TransformValueHandleTypeInterface", "::mlir::Value">;

  def ConversionPatternDescriptorOpInterface
      : OpInterface<"ConversionPatternDescriptorOpInterface">;
  def FindPayloadReplacementOpInterface : OpInterface<"FindPayloadReplacementOpInterface">;
  def PatternDescriptorOpInterface : OpInterface<"PatternDescriptorOpInterface">;
  def TransformOpInterface : OpInterface<"TransformOpInterface">;
  def TypeConverterBuilderOpInterface : OpInterface<"TypeConverterBuilderOpInterface">;
  def FunctionalStyleTransformOpTrait : NativeOpTrait<"FunctionalStyleTransformOpTrait">;
  def NavigationTransformOpTrait : NativeOpTrait<"NavigationTransformOpTrait">;
  def ParamProducerTransformOpTrait : NativeOpTrait<"ParamProducerTransformOpTrait">;
  def ReportTrackingListenerFailuresOpTrait
      : NativeOpTrait<"ReportTrackingListenerFailuresOpTrait">;
  def TransformEachOpTrait : NativeOpTrait<"TransformEachOpTrait">;
}

def Transform_AnyHandleType : AnyTypeOf<
    [TransformHandleTypeInterface, TransformValueHandleTypeInterface], "any transform handle">;
def Transform_AnyHandleOrParamType : AnyTypeOf<
    [TransformParamTypeInterface, Transform_AnyHandleType], "any transform handle or parameter">;

#endif
