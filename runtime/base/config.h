// What the build options select. Code tests these with `if`, so that every build compiles all of
// it.
#ifndef AG_BASE_CONFIG_H
#define AG_BASE_CONFIG_H

// There is no file, clock or malloc, and memory counts for more than time.
#ifndef AG_FREESTANDING
#define AG_FREESTANDING 0
#endif

// Only a reader gives an op a place in a file, raw properties, placeholders or unknown parts.
#define AG_READS_FILES (!AG_FREESTANDING)

// Without messages, a diagnostic has only its rule, op and attribute.
#ifndef AG_MESSAGES
#define AG_MESSAGES 1
#endif

#endif
