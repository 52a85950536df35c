// In a build without messages, the calls that word a finding compile to nothing, and take their
// strings with them. Only files that use buffers for nothing else may include this.
#ifndef AG_VERIFY_JOB_WORDING_H
#define AG_VERIFY_JOB_WORDING_H

#include "ir/print/print.h"

#if !AG_MESSAGES
#define AG_UNWORDED(function, out, ...) (0 ? function(out, __VA_ARGS__) : (void)(out))
#define ag_append_attr(...) AG_UNWORDED(ag_append_attr, __VA_ARGS__)
#define ag_append_type(...) AG_UNWORDED(ag_append_type, __VA_ARGS__)
#define ag_buffer_add(...) AG_UNWORDED(ag_buffer_add, __VA_ARGS__)
#define ag_buffer_add_char(...) AG_UNWORDED(ag_buffer_add_char, __VA_ARGS__)
#define ag_buffer_add_text(...) AG_UNWORDED(ag_buffer_add_text, __VA_ARGS__)
#define ag_buffer_format(...) AG_UNWORDED(ag_buffer_format, __VA_ARGS__)
#define ag_buffer_format_list(...) AG_UNWORDED(ag_buffer_format_list, __VA_ARGS__)
#endif

#endif
