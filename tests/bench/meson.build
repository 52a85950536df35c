# bench.py links these with what it generates. Here they are only compiled, to keep them clean.
static_library('bench', 'checks_by_hand.c', 'harness.c', 'lookups.c', dependencies: runtime_dep)
