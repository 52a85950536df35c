/* All of the runtime that a hand-written program uses. */
#ifndef ATTRGEN_ATTRGEN_H
#define ATTRGEN_ATTRGEN_H

#include <attrgen/affine.h>
#include <attrgen/attr.h>
#include <attrgen/base.h>
#include <attrgen/block.h>
#include <attrgen/context.h>
#include <attrgen/device.h>
#include <attrgen/diagnostic.h>
#include <attrgen/elements.h>
#include <attrgen/formats.h>
#include <attrgen/location.h>
#include <attrgen/op.h>
#include <attrgen/str.h>
#include <attrgen/symbol.h>
#include <attrgen/text.h>
#include <attrgen/type.h>
#include <attrgen/verify.h>
#include <attrgen/walk.h>

#endif
