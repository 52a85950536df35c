// A Boolean circuit, and the search for inputs that make its facts true.
//
// What a circuit cannot say at once, such as a loop of any length or that a string exists, starts
// as an input that may be anything. An obligation then looks at each solution, and adds facts if
// the solution is wrong about it. So a circuit without a solution is a proof at any time, and a
// solution to which no obligation objects is a real one.
#ifndef SOLVE_LOGIC_CIRCUIT_H
#define SOLVE_LOGIC_CIRCUIT_H

#include "solve/logic/sat.h"

// Wishes are granted in this order.
typedef enum {
  WISH_BOUNDED,  // as WISH_SHORT, for loops that other wishes might else lengthen for ever
  WISH_WRITABLE, // what a witness must be like to be written
  WISH_ASKED,    // by the caller
  WISH_EXACT,    // it stays within what the circuit says exactly
  WISH_SHORT,    // no loop is longer than it has been written out; loop.c keeps this list
  WISH_PLAIN,    // nothing odd that is not called for
  WISH_FEW,      // few parts, of simple kinds
  WISH_SMALL,    // small numbers and short strings
  WISH_RANKS
} wish_rank;

typedef struct circuit circuit;
typedef void obligation(circuit *c, void *subject);

struct circuit {
  effort work;
  sat *clauses;
  LIST(struct gate) gates; // by variable
  struct shared *shared;   // a hash table of the gates that are no inputs
  size_t shared_size;
  LIST(lit) wishes[WISH_RANKS];
  LIST(struct duty) duties;
  uint64_t changes, round;
  uint64_t noise;       // if not 0, the state of the random numbers that upset some wishes
  const char *obstacle; // the first reason why a solution may not be real

  // These leave only some of the solutions, and make the circuit much smaller.
  bool is_small; // an integer that is an input has few bits
  bool is_plain; // see solve/ir/cell.h
};

// `c` is zeroed, but for its effort and options.
void circuit_start(circuit *c);

// An input that stands for something which is not known. circuit_define can say later what it is.
lit circuit_opaque(circuit *c, const char *obstacle);
void circuit_define(circuit *c, lit opaque, lit value);

lit choice(circuit *c, lit condition, lit then, lit otherwise);
static inline lit both(circuit *c, lit a, lit b) { return choice(c, a, b, NO); }
static inline lit either(circuit *c, lit a, lit b) { return choice(c, a, YES, b); }
static inline lit implies(circuit *c, lit a, lit b) { return choice(c, a, b, YES); }
static inline lit differ(circuit *c, lit a, lit b) { return choice(c, a, flip(b), b); }
static inline lit agree(circuit *c, lit a, lit b) { return choice(c, a, b, flip(b)); }

// `then` holds whenever `when` does. Each of these does nothing a second time.
void circuit_fact(circuit *c, lit when, lit then);
void circuit_wish(circuit *c, wish_rank rank, lit wish);
void circuit_oblige(circuit *c, obligation *check, void *subject);

// Finds a solution to which no obligation objects. False if there is none.
bool circuit_solve(circuit *c);

// In the last solution. Inputs that were made since are false.
static inline bool holds(const circuit *c, lit a) { return sat_value(c->clauses, a); }

// Why the value of `a` in the last solution depends on something opaque, or NULL if it does not.
const char *circuit_doubt(circuit *c, lit a);

// The condition and the two choices of the gate whose output is `a`. False for an input.
bool circuit_get_operands(const circuit *c, lit a, lit operands[3]);

// For an obligation: the solution is not real unless `a` holds.
void circuit_need(circuit *c, lit a, const char *obstacle);

// A lasting copy of a compound literal, for a context.
#define LASTING(c, type, ...)                                                                      \
  ((type *)memory_copy(&(c)->work.arena, &(type){__VA_ARGS__}, sizeof(type)))

#endif
