// Looking ops up by their C++ class.
#include "model/op/op_class.h"

// A suggestion looks at every op, so only the first warnings get one.
enum { MOST_SEARCHES = 100 };

// Ops that dialects name in traits without including their records.
static const struct {
  const char *cpp_class;
  ag_str name;
} builtin_ops[] = {
    {"mlir::ModuleOp", AG_STR_INIT("builtin.module")},
    {"mlir::func::FuncOp", AG_STR_INIT("func.func")},
    {"mlir::func::ReturnOp", AG_STR_INIT("func.return")},
};

// "scope::name", with no "::" in front.
static ag_str qualified(model_builder *builder, ag_str scope, ag_str name) {
  ag_str_strip_prefix(&scope, AG_STR("::"));
  if (ag_str_strip_prefix(&name, AG_STR("::")) || scope.size == 0)
    return name;
  return memory_format(builder->arena, "%.*s::%.*s", AG_STR_ARGS(scope), AG_STR_ARGS(name));
}

// ODS names the class after the def, less the prefix that ends with its first '_'.
static ag_str class_of(ag_str def) {
  size_t joint = 0;
  bool has_prefix = ag_str_find(def, AG_STR("_"), &joint) && joint > 0;
  return has_prefix ? ag_str_slice(def, joint + 1, def.size) : def;
}

void model_declare_op_class(model_builder *builder, const td_record *record, ag_str name) {
  ag_str cpp_class =
      qualified(builder, td_field_string(record, "cppNamespace"), class_of(td_name(record)));
  *model_known(builder, KNOWN_OP_CLASS, NULL, cpp_class) =
      memory_copy(builder->arena, &name, sizeof name);
}

static const ag_str *op_of_class(model_builder *builder, ag_str cpp_class) {
  for (size_t i = 0; i < sizeof builtin_ops / sizeof *builtin_ops; i++)
    if (ag_str_equal(cpp_class, ag_str_of(builtin_ops[i].cpp_class)))
      return &builtin_ops[i].name;
  return *model_known(builder, KNOWN_OP_CLASS, NULL, cpp_class);
}

static ag_str outer_scope(ag_str scope) {
  while (scope.size && scope.data[scope.size - 1] != ':')
    scope.size--;
  while (scope.size && scope.data[scope.size - 1] == ':')
    scope.size--;
  return scope;
}

// Looks from the op's namespace outwards, as C++ does, and last in mlir.
static const ag_str *resolve(model_builder *builder, const td_record *op, ag_str cpp_class) {
  for (ag_str scope = td_field_string(op, "cppNamespace");; scope = outer_scope(scope)) {
    const ag_str *name = op_of_class(builder, qualified(builder, scope, cpp_class));
    if (name)
      return name;
    if (scope.size == 0)
      return op_of_class(builder, qualified(builder, AG_STR("mlir"), cpp_class));
  }
}

// The likely slips are a misspelling, the def's whole name, and the op's name in the IR.
static void warn_of_unknown(model_builder *builder, ag_str cpp_class, const model_use *use) {
  ag_suggestion guess = ag_suggest(cpp_class);
  size_t count = builder->diagnostics->warnings < MOST_SEARCHES ? builder->ops.count : 0;
  for (size_t i = 0; i < count; i++) {
    const model_op *op = &builder->ops.items[i];
    if (ag_str_equal(cpp_class, op->name) || ag_str_equal(cpp_class, op->def_name))
      guess = (ag_suggestion){.word = cpp_class, .best = class_of(op->def_name), .found = true};
    ag_suggest_consider(&guess, class_of(op->def_name));
  }
  report_warning(builder->diagnostics, use->span,
                 "no op has the C++ class '%.*s', so %s is not checked", AG_STR_ARGS(cpp_class),
                 model_describe_use(builder, use));
  report_suggestion(builder->diagnostics, use->span, &guess);
}

const ag_str *model_find_op_class(model_builder *builder, ag_str cpp_class, const model_use *use) {
  const ag_str *name = resolve(builder, use->op, cpp_class);
  if (!name && !builder->partial)
    warn_of_unknown(builder, cpp_class, use);
  return name;
}
