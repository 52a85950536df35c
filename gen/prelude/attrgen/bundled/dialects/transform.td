// The transform dialect.
include "attrgen/bundled/dialect.td"

defvar isHandle = [{
  is_one_of($_self, "transform", {"any_op", "op"}) || is_spelt($_self, "pdl", "operation")
}];
defvar isValueHandle = [{ is_spelt($_self, "transform", "any_value") }];
defvar isParam = [{ is_one_of($_self, "transform", {"affine_map", "any_param", "param", "type"}) }];

def : BundledInterface<"transform::TransformHandleTypeInterface", isHandle,
                       !strconcat(isValueHandle, "||", isParam)>;
def : BundledInterface<"transform::TransformValueHandleTypeInterface", isValueHandle,
                       !strconcat(isHandle, "||", isParam)>;
def : BundledInterface<"transform::TransformParamTypeInterface", isParam,
                       !strconcat(isHandle, "||", isValueHandle)>;
