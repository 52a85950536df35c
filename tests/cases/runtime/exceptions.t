An exception from a sink, a visitor, an output or an allocator in C++ passes through the runtime.
So all of the runtime needs its unwind tables.

  $ test -z "$SANITIZED" || exit 80
  $ echo 'include "attrgen.td"
  > def D : Dialect { let name = "nn"; }
  > def P : Op<D, "pool"> { let arguments = (ins I64Attr:$size); }' >nn.td
  $ cat >main.cpp <<'END'
  > #include "nn.h"
  > #include <cstdlib>
  > template <class Call> void attempt(Call call) {
  >   try {
  >     (void)call();
  >   } catch (const char *what) {
  >     puts(what);
  >   }
  > }
  > int main() {
  >   ag_context *c = ag_context_new(nullptr);
  >   ag_op *op = ag_op_new(c, ag_str_of("nn.pool"), nullptr);
  >   ag_sink sink = {};
  >   sink.report = [](void *, const ag_diagnostic *) { throw "sink"; };
  >   ag_output output = {};
  >   output.write = [](void *, ag_str) -> bool { throw "output"; };
  >   ag_visitor visit = [](void *, ag_op *) -> ag_walk_action { throw "visitor"; };
  >   const ag_rules *rules = &nn_rules;
  >   ag_verifier *verifier;
  >   if (ag_verifier_new(&rules, 1, &verifier))
  >     return 1;
  >   attempt([&] { return ag_verify(verifier, op, &sink); });
  >   attempt([&] { return ag_verify_op(verifier, op, &sink); });
  >   attempt([&] { return ag_spec_verify(rules, 0, op, &sink); });
  >   attempt([&] { return ag_op_fault(op, &sink, nullptr, "bad"); });
  >   attempt([&] { return ag_read(c, "in", ag_str_of("?"), &sink); });
  >   attempt([&] { return ag_read_file(c, "absent", &sink); });
  >   attempt([&] { return ag_print_to(op, &output); });
  >   attempt([&] { return ag_walk(op, AG_PRE_ORDER, visit, nullptr); });
  >   static bool is_full;
  >   ag_allocator heap = {};
  >   heap.reallocate = [](void *, void *old, size_t size) {
  >     return is_full && size ? throw "allocator" : realloc(old, size);
  >   };
  >   c = ag_context_new(&heap);
  >   is_full = true;
  >   attempt([&] { return ag_read(c, "in", ag_str_of("module attributes {a.b = 1} {}"), &sink); });
  > }
  > END
  $ attrgen gen nn.td -o nn.c && cc -I"$ROOT/runtime/include" -c nn.c
  $ c++ -I"$ROOT/runtime/include" main.cpp nn.o "$BUILD/runtime/libattrgen.a" -o program && ./program | xargs
  sink sink sink sink sink sink output visitor allocator
