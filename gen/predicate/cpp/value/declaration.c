// Cuts a declaration apart at its name. The parts go through the predicate parser later.
#include "predicate/cpp/value/declaration.h"

#include "base/ascii.h"
#include "grammar/members.h"

#include <attrgen/str.h>

cpp_declaration cpp_declaration_of(const td_record *binding) {
  ag_str text = td_field_string(binding, "cppName");
  size_t open = text.size;
  ag_str_find(text, AG_STR("("), &open);
  ag_str head = ag_trim(ag_str_slice(text, 0, open));
  size_t begin = head.size;
  while (begin > 0 && (ag_is_word_byte(head.data[begin - 1]) || head.data[begin - 1] == ':'))
    begin--;
  size_t end = text.size; // a "const" or a ";" may follow the parameters
  while (end > open && text.data[end - 1] != ')')
    end--;
  ag_str result = ag_str_slice(head, 0, begin);
  while (ag_str_strip_prefix(&result, AG_STR("static ")) ||
         ag_str_strip_prefix(&result, AG_STR("inline ")) ||
         ag_str_strip_prefix(&result, AG_STR("constexpr ")))
    result = ag_trim(result);
  return (cpp_declaration){result, ag_str_slice(head, begin, head.size),
                           ag_str_slice(text, open, end > open ? end : text.size)};
}

// Statements end with a ';' or a '}'. An expression may end with a '}' too, but has no `return`.
static bool is_statements(ag_str body) {
  ag_str last = {0};
  for (ag_str rest = body, token; (token = members_take_token(&rest)).size > 0;)
    last = token;
  return ag_str_equal(last, AG_STR(";")) ||
         (ag_str_equal(last, AG_STR("}")) && members_have_token(body, AG_STR("return")));
}

ag_str cpp_lambda_text(ag_arena *arena, const td_record *binding, ag_str body) {
  cpp_declaration parts = cpp_declaration_of(binding);
  body = ag_trim(body);
  return memory_format(arena, "[]%.*s -> %.*s { %s%.*s\n; }", AG_STR_ARGS(parts.parameters),
                       AG_STR_ARGS(parts.result), is_statements(body) ? "" : "return ",
                       AG_STR_ARGS(body));
}

ag_str cpp_bound_name(const td_record *binding) {
  return cpp_canonical(cpp_declaration_of(binding).name);
}
