// Huge pages, for a checker's IR and for the generator.
#ifndef AG_DRIVER_HUGE_PAGES_H
#define AG_DRIVER_HUGE_PAGES_H

#include <attrgen/base.h>

// malloc, but large blocks lie in huge pages where the system has them. With ordinary pages, a
// large input spends a quarter to a half of its time on page faults.
extern const ag_allocator ag_huge_page_allocator;

// Asks that the next megabytes which malloc hands out, in blocks of any size, lie in huge pages. It
// changes malloc's settings for the whole process, and does nothing but with glibc.
void ag_put_heap_in_huge_pages(void);

#endif
