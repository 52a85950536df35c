Rules on IR that only the API can build: ops without a parent, unset operands, uses across trees, and
nesting far deeper than a stack. Each failure to allocate must end in that status.

  $ . "$TESTDIR/setup.sh"
  $ rules <<'END'
  > def Marked : HasAttr<"mark">;
  > let on = ["t.asks"], opPrefix = false, message = "" in {
  >   foreach r = [Parent, Ancestor, Descendant, Producer, User, Callee] in {
  >     def Any # r : Rule { let require = No<r, Marked>; let reportAt = r; }
  >     def Far # r : Rule { let require = No<Reachable<[UpTo<r, OpIs<["t.stop"]>>]>, Marked>; }
  >   }
  >   def AnyPeer : Rule { let require = No<Peer<"f">, Marked>; }
  >   def FarPeer : Rule { let require = No<Reachable<[Peer<"f">]>, Marked>; }
  >   def Typed : Rule { let require = Neg<HasValueOfType<Index>>; }
  >   def Device : AttrRule<"device", DeviceIn<AttrRef<"devices", Parent>>>;
  > }
  > END
  $ cat >main.c <<'END'
  > #include "rules.h"
  > #include <attrgen/attrgen.h>
  > #include <stdlib.h>
  > 
  > static long allowed = -1, live; /* the allocation after `allowed` more fails */
  > 
  > static void *reallocate(void *user, void *block, size_t size) {
  >   (void)user;
  >   if (size == 0) {
  >     live -= block != NULL;
  >     free(block);
  >     return NULL;
  >   }
  >   if (allowed >= 0 && allowed-- == 0)
  >     return NULL;
  >   live += block == NULL;
  >   return realloc(block, size);
  > }
  > 
  > static ag_context *context;
  > static ag_verifier *verifier;
  > 
  > static ag_op *make(const char *name, ag_op *parent) {
  >   const ag_type *type = ag_type_new_none(context);
  >   ag_op_parts parts = {.operand_count = 2, .result_types = &type, .result_count = 1, .region_count = 2};
  >   ag_op *op = ag_op_new(context, ag_str_of(name), &parts);
  >   ag_region_add_block(ag_op_region(op, 0));
  >   ag_op_set_attr(op, AG_STR("f"), ag_attr_new_symbol_ref(context, AG_STR("f")));
  >   ag_op_set_attr(op, AG_STR("device"), ag_attr_new_string(context, AG_STR("/cpu:0")));
  >   if (parent)
  >     ag_block_append(ag_op_body(parent), op);
  >   return op;
  > }
  > 
  > static ag_op *marked(ag_op *parent) {
  >   ag_op *op = make("t.other", parent);
  >   ag_op_set_attr(op, AG_STR("mark"), ag_attr_new_unit(context));
  >   ag_op_set_attr(op, AG_STR("devices"), ag_attr_new_string_list(context, &AG_STR("/gpu:0"), 1));
  >   ag_symbol_set_name(op, AG_STR("f"));
  >   return op;
  > }
  > 
  > static void print(void *user, const ag_diagnostic *diagnostic) {
  >   (void)user;
  >   printf(" %.*s", (int)diagnostic->rule.size, diagnostic->rule.data);
  > }
  > 
  > static void count(void *user, const ag_diagnostic *diagnostic) { *(long *)user += diagnostic != NULL; }
  > 
  > static void show(const char *title, const ag_op *root) {
  >   printf("%s:", title);
  >   puts(ag_verify(verifier, root, &(ag_sink){print, NULL}) == AG_OK ? " fine" : "");
  > }
  > 
  > static void fail_each_allocation(const ag_op *root) {
  >   long before = live, turn = 0;
  >   for (;; turn++) {
  >     long faults = 0;
  >     allowed = turn;
  >     ag_status status = ag_verify(verifier, root, &(ag_sink){count, &faults});
  >     if (status != (allowed < 0 ? AG_OUT_OF_MEMORY : AG_INVALID) || live != before)
  >       printf("allocation %ld: %s, %ld blocks lost\n", turn, ag_status_text(status), live - before);
  >     if (allowed >= 0)
  >       break;
  >   }
  >   allowed = -1;
  >   puts(turn > 10 ? "survives each failure" : "too few allocations to tell");
  > }
  > 
  > int main(void) {
  >   context = ag_context_new(&(ag_allocator){reallocate, NULL});
  >   if (ag_verifier_new((const ag_rules *const[]){&rules_rules}, 1, &verifier) != AG_OK)
  >     return 1;
  >   ag_op *op = make("t.asks", NULL);
  >   show("alone", op);
  > 
  >   ag_op *between = make("t.other", NULL);
  >   ag_op_set_operand(op, 1, ag_op_result(between, 0));
  >   ag_op_set_operand(between, 0, ag_op_result(marked(NULL), 0));
  >   ag_op_set_operand(op, 0, ag_block_add_argument(ag_block_new(context), ag_type_new_index(context), NULL));
  >   ag_op *user = marked(NULL);
  >   ag_op_set_operand(user, 0, ag_op_result(op, 0));
  >   show("used across trees", op);
  >   ag_op_erase(user);
  >   show("its user erased", op);
  > 
  >   ag_op *root = marked(NULL);
  >   ag_block_append(ag_op_body(root), op);
  >   marked(root);
  >   marked(op);
  >   show("inside a root that is not checked", op);
  >   for (int i = 0; i < 600; i++)
  >     ag_op_set_operand(marked(root), 0, ag_op_result(make("t.asks", root), 0));
  >   fail_each_allocation(root);
  > 
  >   root = marked(NULL);
  >   for (int i = 0; i < 100000; i++) {
  >     op = make("t.asks", NULL);
  >     ag_block_append(ag_op_body(op), root);
  >     root = op;
  >   }
  >   long faults = 0;
  >   ag_status status = ag_verify(verifier, root, &(ag_sink){count, &faults});
  >   printf("deep: %d, %ld faults\n", status == AG_INVALID, faults);
  >   ag_verifier_free(verifier);
  >   ag_context_free(context);
  > }
  > END
  $ attrgen gen rules.td -o rules.c
  $ pkg-config --cflags --libs attrgen | xargs cc -std=c11 -Wall -Wextra -Wpedantic -Werror rules.c main.c -o main
  $ ./main
  alone: fine
  used across trees: FarProducer FarUser Typed AnyUser
  its user erased: FarProducer Typed
  inside a root that is not checked: AnyParent AnyAncestor FarParent FarAncestor FarDescendant FarProducer FarCallee AnyPeer FarPeer Typed Device AnyDescendant AnyCallee
  survives each failure
  deep: 1, 400000 faults
