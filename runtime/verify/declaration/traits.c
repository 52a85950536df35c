// Running the checks of an op's traits.
#include "base/link.h"
#include "verify/declaration/declaration.h"

AG_LINKABLE(traits);

static bool check_trait(const ag_declaration *declaration, const ag_op *op, ag_progress held,
                        const ag_trait_spec *trait) {
  ag_run *run = declaration->run;
  if (trait->check)
    return ((ag_values_hold(&held) && !ag_op_unknowns(op)) ||
            !(trait->flags & AG_TRAIT_READS_VALUES)) &&
           (held.attributes || !(trait->flags & AG_TRAIT_READS_ATTRS)) &&
           trait->check(run, op, trait);
  ag_blame blame = ag_blame_op(declaration, op);
  blame.is_bare = trait->flags & AG_TRAIT_NO_OP_PREFIX;
  return ag_check_condition(run, blame, held, &run->rules->constraints[trait->condition], "");
}

bool ag_check_traits(const ag_declaration *declaration, const ag_op *op, ag_progress held,
                     int when) {
  bool all_pass = true, goes_on = false;
  for (uint32_t i = 0; i < declaration->spec->trait_count; i++) {
    const ag_trait_spec *trait = &declaration->spec->traits[i];
    if (!(trait->flags & AG_TRAIT_FOLLOWS))
      goes_on = (trait->flags & (AG_TRAIT_FIRST | AG_TRAIT_LAST)) == when;
    if (goes_on && !check_trait(declaration, op, held, trait))
      all_pass = goes_on = false;
  }
  return all_pass;
}
