// Arenas, buffers, vectors and maps, with memory and without.
#include "../unit.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "base/map.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Refuses blocks of more than `*user` bytes.
static void *reallocate_within(void *user, void *block, size_t size) {
  if (size == 0)
    free(block);
  return size && size <= *(size_t *)user ? realloc(block, size) : NULL;
}

START_TEST(arena_blocks_are_aligned_and_apart) {
  enum { COUNT = 500 };
  ag_arena arena = {0};
  uint64_t seed = 1;
  ag_str blocks[COUNT];
  for (int i = 0; i < COUNT; i++) {
    size_t size = unit_random(&seed, i % 10 ? 40 : 20000);
    char *block = ag_arena_allocate(&arena, size);
    ck_assert_uint_eq((uintptr_t)block % AG_ARENA_ALIGNMENT, 0);
    blocks[i] = (ag_str){memset(block, i, size), size};
  }
  for (int i = 0; i < COUNT; i++)
    for (size_t j = 0; j < blocks[i].size; j++)
      if (blocks[i].data[j] != (char)i)
        ck_abort_msg("block %d was overwritten", i);
  ag_arena_free(&arena);
}

START_TEST(a_reset_arena_uses_its_memory_again) {
  size_t most = SIZE_MAX;
  ag_arena arena = {.allocator = &(ag_allocator){reallocate_within, &most}};
  ag_arena_reset(&arena);
  assert_text(ag_arena_copy(&arena, AG_STR("first")), "first");
  most = 0;
  ag_arena_reset(&arena);
  assert_text(ag_arena_copy(&arena, AG_STR("second")), "second");
  ck_assert_ptr_null(ag_arena_array(&arena, 1000, 1000));
  ag_arena_free(&arena);
  ck_assert_ptr_null(ag_arena_copy(&arena, AG_STR("third")).data);
}

START_TEST(sizes_that_overflow_are_refused) {
  ag_arena arena = {0};
  ck_assert_ptr_null(ag_arena_array(&arena, SIZE_MAX / 2, 4));
  ck_assert_ptr_null(ag_arena_allocate(&arena, SIZE_MAX - 3));
  ck_assert_ptr_null(ag_reallocate(NULL, NULL, SIZE_MAX / 2, 4));
  ag_buffer buffer = {0};
  ck_assert_ptr_null(ag_buffer_extend(&buffer, SIZE_MAX));
}

AG_PRINTF(1, 2) static void assert_as_vsnprintf(const char *format, ...) {
  for (size_t room = 0; room < 48; room++) {
    char ours[48], theirs[48];
    memset(ours, '#', sizeof ours);
    memset(theirs, '#', sizeof theirs);
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    int size = ag_format_into(room ? ours : NULL, room, format, arguments);
    int expected = vsnprintf(theirs, room, format, again);
    va_end(again);
    va_end(arguments);
    ck_assert_int_eq(size, expected);
    ck_assert_mem_eq(ours, theirs, sizeof ours);
  }
}

START_TEST(formatting_agrees_with_the_c_library_in_any_room) {
  assert_as_vsnprintf("plain");
  assert_as_vsnprintf("%s", "");
  assert_as_vsnprintf("%.*s,%.*s,%.*s,%.*s.", 2, "abc", 9, "de", 0, "f", -1, "all");
  assert_as_vsnprintf("{%s, %zu}%zu%s", "100%s", SIZE_MAX, (size_t)0, "!");
  assert_as_vsnprintf("%s%% of %zu, %.*s %zx %s", "5", (size_t)70, 2, "abc", (size_t)255, "end");
}

START_TEST(a_buffer_that_ran_out_stays_as_it_was) {
  size_t most = 32;
  ag_buffer buffer = {.allocator = &(ag_allocator){reallocate_within, &most}};
  ag_buffer_format(&buffer, "%s %d", "kept", 1);
  ag_buffer_format(&buffer, "%40s", "lost");
  ag_buffer_add_char(&buffer, '!');
  ck_assert(buffer.failed);
  assert_text(ag_buffer_text(&buffer), "kept 1");
  ag_buffer_free(&buffer);
}

START_TEST(a_vector_that_cannot_grow_keeps_its_items) {
  size_t most = 100;
  ag_allocator allocator = {reallocate_within, &most};
  AG_VECTOR(int32_t) numbers = {0};
  for (int32_t next = 0; AG_PUSH(&allocator, &numbers, next);)
    next++;
  ck_assert_uint_eq(numbers.count, 16);
  ck_assert(numbers.items && numbers.items[15] == 15);
  ag_free(&allocator, numbers.items);
}

// Keys that differ only in size, and only in NULs.
START_TEST(a_map_tells_keys_apart) {
  static char zeros[2000];
  size_t most = SIZE_MAX;
  ag_map map = {.allocator = &(ag_allocator){reallocate_within, &most}};
  ck_assert_ptr_null(ag_map_get(&map, AG_STR("")));
  for (size_t size = 0; size < 1000; size++)
    *ag_map_at(&map, (ag_str){zeros, size}) = zeros + size;
  most = 0;
  size_t added = 1000;
  while (added < sizeof zeros && ag_map_at(&map, (ag_str){zeros, added}))
    added++;
  ck_assert_uint_lt(added, sizeof zeros);
  for (size_t size = 0; size < sizeof zeros; size++)
    ck_assert_ptr_eq(ag_map_get(&map, (ag_str){zeros, size}), size < 1000 ? zeros + size : NULL);
  ag_map_free(&map);
}

// Makes random requests, and checks that no block disturbs another. Returns how many were refused.
static int churn(const ag_allocator *allocator) {
  enum { BLOCKS = 12 };
  char *blocks[BLOCKS] = {0};
  size_t sizes[BLOCKS] = {0};
  uint64_t seed = 1;
  int refused = 0;
  for (int turn = 0; turn < 3000 + BLOCKS; turn++) {
    size_t i = turn < 3000 ? unit_random(&seed, BLOCKS) : (size_t)turn - 3000;
    size_t size = turn < 3000 && unit_random(&seed, 4) ? unit_random(&seed, 300) : 0;
    char *block = allocator->reallocate(allocator->user, blocks[i], size);
    bool is_refused = size && !block;
    refused += is_refused;
    if (is_refused) {
      block = blocks[i];
      size = sizes[i];
    }
    size_t kept = size < sizes[i] ? size : sizes[i], intact = 0;
    while (intact < kept && block[intact] == (char)i)
      intact++;
    ck_assert(intact == kept && (uintptr_t)block % _Alignof(max_align_t) == 0);
    blocks[i] = size ? memset(block, (int)i, size) : NULL;
    sizes[i] = size;
  }
  return refused;
}

START_TEST(a_fixed_buffer_of_the_peak_size_is_just_enough) {
  static char buffer[8192];
  ag_allocator allocator = ag_fixed_allocator(buffer + 1, sizeof buffer - 1);
  ck_assert_int_eq(churn(&allocator), 0);
  size_t peak = ag_fixed_allocator_peak(&allocator);
  ck_assert_ptr_nonnull(allocator.reallocate(allocator.user, NULL, sizeof buffer - 128));
  allocator = ag_fixed_allocator(buffer + 1, peak);
  ck_assert_int_eq(churn(&allocator), 0);
  for (size_t size = peak - 1; size > 0; size /= 3) {
    buffer[1 + size] = 'x';
    allocator = ag_fixed_allocator(buffer + 1, size);
    ck_assert_int_gt(churn(&allocator), 0);
    ck_assert_int_eq(buffer[1 + size], 'x');
  }
}

UNIT_SUITE("containers", arena_blocks_are_aligned_and_apart, a_reset_arena_uses_its_memory_again,
           sizes_that_overflow_are_refused, formatting_agrees_with_the_c_library_in_any_room,
           a_buffer_that_ran_out_stays_as_it_was, a_vector_that_cannot_grow_keeps_its_items,
           a_fixed_buffer_of_the_peak_size_is_just_enough, a_map_tells_keys_apart)
