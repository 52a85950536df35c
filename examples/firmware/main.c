// Checks a good model and a bad one, and measures the heap and the stack that this takes.
#include "model.h"

#include <stdio.h>

static const layer good[] = {
    {"pool1", POOL, {"/device:NPU:0"}, .window = 3, .stride = 2},
    {"pool2", POOL, {"/device:NPU:0", "/device:CPU:0"}, .window = 2},
    {"logits", DENSE, {"/device:CPU:0"}, .activation = "relu"},
};

static const layer bad[] = {
    {"pool1", POOL, {"/device:NPU:0"}, .window = 2, .stride = 3},
    {"pool2", POOL, {"/device:NPU:0", "/devcie:CPU:0"}, .window = 2},
    {"logits", DENSE, {"/device:CPU:0"}, .activation = "gelu"},
};

static char heap[8000];

// picolibc's linker script starts the stack at `__stack`. It grows down, over unused memory.
extern uint32_t stack_top[] __asm__("__stack");
enum { WATCHED_WORDS = 4096, SPARED_WORDS = 64, PAINT = 0x5AC35AC3 };

static volatile uint32_t *stack_word(size_t depth) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the stack is no C object.
  return (volatile uint32_t *)((uintptr_t)stack_top - depth * sizeof(uint32_t));
}

static void paint_stack(void) {
  for (size_t depth = SPARED_WORDS; depth <= WATCHED_WORDS; depth++)
    *stack_word(depth) = PAINT;
}

static size_t stack_used(void) {
  size_t depth = WATCHED_WORDS;
  while (*stack_word(depth) == PAINT)
    depth--;
  return depth * sizeof(uint32_t);
}

static void print_number(size_t number) {
  if (number >= 10)
    print_number(number / 10);
  fputc('0' + (int)(number % 10), stdout);
}

static void print_size(const char *label, size_t bytes) {
  fputs(label, stdout);
  print_number(bytes);
  fputs(" bytes\n", stdout);
}

static verdict check(const char *label, const layer layers[], size_t size, size_t *used) {
  static const char *const words[] = {"accepted\n", "rejected\n", "out of memory\n"};
  verdict result = check_model(layers, sizeof good / sizeof *good, heap, size, used);
  fputs(label, stdout);
  fputs(words[result], stdout);
  return result;
}

int main(void) {
  size_t for_good = 0, for_bad = 0, ignored;
  paint_stack();
  int surprises = check("good model: ", good, sizeof heap, &for_good) != ACCEPTED;
  surprises += check("bad model: ", bad, sizeof heap, &for_bad) != REJECTED;
  surprises +=
      check("good model in too little memory: ", good, for_good / 2, &ignored) != NOT_CHECKED;
  print_size("heap: ", for_bad > for_good ? for_bad : for_good);
  print_size("stack: ", stack_used());
  return surprises;
}
