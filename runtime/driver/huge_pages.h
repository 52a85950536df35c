// The allocator of a checker's IR.
#ifndef AG_DRIVER_HUGE_PAGES_H
#define AG_DRIVER_HUGE_PAGES_H

#include <attrgen/base.h>

// malloc, but large blocks lie in huge pages where the system has them. With ordinary pages, a
// large input spends a quarter to a half of its time on page faults.
extern const ag_allocator ag_huge_page_allocator;

#endif
