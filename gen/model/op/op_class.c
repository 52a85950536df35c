// Looking ops up by their C++ class.
#include "model/op/op_class.h"

#include "predicate/ods.h"

// A suggestion looks at every op, so only the first warnings get one.
enum { MOST_SEARCHES = 100 };

// The likely slips are a misspelling, the def's whole name, and the op's name in the IR.
static void warn_of_unknown(model_builder *builder, ag_str cpp_class, const model_use *use) {
  ag_suggestion guess = ag_suggest(cpp_class);
  size_t count = builder->diagnostics->warnings < MOST_SEARCHES ? builder->ops.count : 0;
  for (size_t i = 0; i < count; i++) {
    const model_op *op = &builder->ops.items[i];
    if (ag_str_equal(cpp_class, op->name) || ag_str_equal(cpp_class, op->def_name))
      guess = (ag_suggestion){.word = cpp_class, .best = ods_op_class(op->def_name), .found = true};
    ag_suggest_consider(&guess, ods_op_class(op->def_name));
  }
  report_warning(builder->diagnostics, use->span,
                 "no op has the C++ class '%.*s', so %s is not checked", AG_STR_ARGS(cpp_class),
                 model_describe_use(builder, use));
  report_suggestion(builder->diagnostics, use->span, &guess);
}

const ag_str *model_find_op_class(model_builder *builder, ag_str cpp_class, const model_use *use) {
  ag_str name = pred_op_of_class(builder->translator, cpp_class, use->op);
  if (name.size == 0 && !builder->partial)
    warn_of_unknown(builder, cpp_class, use);
  return name.size ? memory_copy(builder->arena, &name, sizeof name) : NULL;
}
