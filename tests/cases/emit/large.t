Predicates too wide or too deep for one C expression keep their meaning.

  $ python3 - >large.td <<'END'
  > value = "::llvm::cast<IntegerAttr>($_self).getInt()"
  > def test(text): return 'CPred<"%s">' % text.replace("x", value)
  > print('include "attrgen.td"')
  > print('class Is<Pred p> : Attr<And<[I64Attr.predicate, p]>, "fit">;')
  > print("def AnyOf : Is<Or<[%s]>>;" % ", ".join(test(f"x * x == {n * n}") for n in range(0, 600, 3)))
  > print("def NoneOf : Is<And<[%s]>>;" % ", ".join(test(f"x * x != {n * n}") for n in range(0, 600, 3)))
  > nested = test("x == 300")
  > for n in range(298, -1, -2):
  >     nested = "Or<[%s, And<[%s, %s]>]>" % (test(f"x == {n}"), test(f"x * x != {(n + 1) ** 2}"), nested)
  > print("def Nested : Is<%s>;" % nested)
  > print("def Sum : Is<%s>;" % test("x" + " + x" * 299 + " == 900"))
  > print("def Choice : Is<%s>;" % test("(" + "".join(f"x == {n} ? {n % 7} : " for n in range(200)) + "9) == 6"))
  > print("def Arrays : Attr<%sI64Attr%s.predicate, \"arrays\">;" % ("ArrayAttrOf<" * 12, ">" * 12))
  > END
  $ cat >main.c <<'END'
  > #include "large.h"
  > #include <stdio.h>
  > int main(void) {
  >   ag_context *context = ag_context_new(NULL);
  >   for (int n = 0; n < 700; n++) {
  >     const ag_attr *attr = ag_attr_new_i64(context, n);
  >     bool is_listed = n % 3 == 0 && n < 600;
  >     if (large_is_any_of(attr) != is_listed || large_is_none_of(attr) == is_listed ||
  >         large_is_nested(attr) != (n % 2 == 0 && n <= 300) || large_is_sum(attr) != (n == 3) ||
  >         large_is_choice(attr) != (n % 7 == 6 && n < 200))
  >       printf("wrong for %d\n", n);
  >   }
  >   const ag_attr *attr = ag_attr_new_i64(context, 1);
  >   for (int depth = 1; depth < 15; depth++) {
  >     attr = ag_attr_new_array(context, &attr, 1);
  >     if (large_is_arrays(attr))
  >       printf("arrays of depth %d\n", depth);
  >   }
  >   ag_context_free(context);
  > }
  > END
  $ attrgen gen large.td -o large.c
  $ pkg-config --cflags --libs attrgen |
  >   xargs cc -std=c11 -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror main.c large.c -o main && ./main
  arrays of depth 12

A set of 70,000 cases needs slots of 32 bits.

  $ cat >many.td <<'END'
  > include "attrgen.td"
  > def Words : AnyStrAttrOf<!foreach(n, !range(0, 140000, 2), "word" # n)>;
  > END
  $ cat >main.c <<'END'
  > #include "many.h"
  > #include <stdio.h>
  > int main(void) {
  >   char text[32];
  >   for (int n = 0; n < 150000; n++) {
  >     ag_str word = {text, (size_t)sprintf(text, "word%d", n)};
  >     if (many_words_parse(word) != (n % 2 || n >= 140000 ? -1 : n / 2))
  >       printf("wrong for %d\n", n);
  >   }
  > }
  > END
  $ attrgen gen --enums-only many.td -o many.h && cc main.c -o main && ./main
