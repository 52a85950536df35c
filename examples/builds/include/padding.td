#ifndef PADDING_TD
#define PADDING_TD

include "attrgen.td"

def Padding : AnyStrAttrOf<["SAME", "VALID"]>;

#endif
