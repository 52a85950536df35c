# shellcheck shell=bash
# The rules and the inputs that the transcripts of this folder start from.
cat >nn.td <<'END'
include "attrgen.td"
def NN : Dialect { let name = "nn"; }
def PoolOp : Op<NN, "pool"> { let arguments = (ins AnyStrAttrOf<["SAME", "VALID"]>:$padding); }
def Named : AttrRule<"name", NonEmptyStrAttr, "has an empty name"> { let severity = AsWarning; }
END
echo '"nn.pool"() <{padding = "SAME"}> : () -> ()' >good.mlir
echo '"nn.pool"() <{padding = "SAEM"}> : () -> ()' >bad.mlir
