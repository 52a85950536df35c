// The builtins on sequences. Anything with an `operator ArrayRef` is one.
#include "predicate/cpp/builtin/library.h"

static const cpp_function range_members[] = {
    CPP_NATIVE("size", "", cpp_native_size),
    CPP_DEFINE("empty", "", "length(self) == 0"),
    CPP_DEFINE("operator[]", "int64_t index",
               "require(index >= 0 && index < length(self), at(self, index))"),
    CPP_DEFINE("front", "", "self[0]"),
    CPP_DEFINE("back", "", "require(!self.empty(), at(self, length(self) - 1))"),
    CPP_DEFINE("slice", "int64_t start, int64_t count",
               "require(start >= 0 && count >= 0 && count <= length(self) - start,"
               "        part(self, start, count))"),
    CPP_DEFINE("drop_front", "", "self.drop_front(1)"),
    CPP_DEFINE("drop_front", "int64_t count",
               "require(count >= 0 && count <= length(self),"
               "        part(self, count, length(self) - count))"),
    CPP_DEFINE("drop_back", "", "self.drop_back(1)"),
    CPP_DEFINE("drop_back", "int64_t count",
               "require(count >= 0 && count <= length(self), part(self, 0, length(self) - count))"),
    CPP_DEFINE("take_front", "size_t count", "part(self, 0, min(count, self.size()))"),
    CPP_DEFINE("take_back", "size_t count",
               "self.drop_front(self.size() - min(count, self.size()))"),
    CPP_DEFINE("begin", "", "iterator{self, 0L}"),
    CPP_DEFINE("end", "", "iterator{self, length(self)}"),
    CPP_DEFINE("vec", "", "self"),
    CPP_DEFINE("equals", "ArrayRef other", "equal(self, other)"),
    CPP_DEFINE("operator==", "ArrayRef other", "equal(self, other)"),
    {0},
};

static const cpp_function iterator_members[] = {
    CPP_DEFINE("operator*", "", "self.items[self.index]"),
    CPP_DEFINE("operator==", "iterator other", "self.index == other.index"),
    {0},
};

// What a search returns is known only by whether it is the end.
static const cpp_function search_members[] = {
    CPP_DEFINE("operator==", "iterator end",
               "is_same(end.index, self.end) ? !self.is_found"
               "  : untranslated(\"the result of a search can only be compared with its end\")"),
    {0},
};

static const cpp_class classes[] = {
    {.name = "ArrayRef", .kind = CPP_RANGE, .members = range_members},
    {.name = "SmallVector", .base = "ArrayRef", .kind = CPP_RANGE},
    {.name = "vector", .base = "ArrayRef", .kind = CPP_RANGE},
    {.name = "array", .base = "ArrayRef", .kind = CPP_RANGE},
    {.name = "initializer_list", .base = "ArrayRef", .kind = CPP_RANGE},
    {.name = "iterator", .kind = CPP_OBJECT, .fields = "items index", .members = iterator_members},
    {.name = "search_result",
     .kind = CPP_OBJECT,
     .fields = "is_found end",
     .members = search_members},
    {0},
};

#define ON_ITERATORS(name, parameters, arguments)                                                  \
  CPP_DEFINE(name, "iterator begin, iterator end" parameters,                                      \
             name "(between(begin, end)" arguments ")")

static const cpp_function functions[] = {
    CPP_NATIVE("all_of", "ArrayRef items, auto test", cpp_native_all_of),
    ON_ITERATORS("all_of", ", auto test", ", test"),
    CPP_NATIVE("any_of", "ArrayRef items, auto test", cpp_native_any_of),
    ON_ITERATORS("any_of", ", auto test", ", test"),
    CPP_DEFINE("none_of", "ArrayRef items, auto test",
               "all_of(items, [](auto item) { return !test(item); })"),
    ON_ITERATORS("none_of", ", auto test", ", test"),
    CPP_DEFINE("is_contained", "ArrayRef items, auto value",
               "any_of(items, [](auto item) { return value == item; })"),
    CPP_NATIVE("count_if", "ArrayRef items, auto test", cpp_native_count_if),
    CPP_DEFINE("count", "ArrayRef items, auto value",
               "count_if(items, [](auto item) { return value == item; })"),
    CPP_DEFINE("equal", "ArrayRef a, ArrayRef b",
               "length(a) == length(b) &&"
               "all_of(indices(is_constant(length(b)) ? length(b) : length(a)),"
               "       [](auto i) { return at(a, i) == at(b, i); })"),
    CPP_DEFINE("all_equal", "ArrayRef items", "all_neighbours(items, equal_to())"),
    CPP_DEFINE("is_sorted", "ArrayRef items",
               "all_neighbours(items, [](auto a, auto b) { return !(b < a); })"),
    CPP_DEFINE("is_sorted", "iterator begin, iterator end", "is_sorted(between(begin, end))"),
    CPP_DEFINE("is_sorted", "ArrayRef items, auto less",
               "all_neighbours(items, [](auto a, auto b) { return !less(b, a); })"),
    CPP_DEFINE("find", "ArrayRef items, auto value", "find(items.begin(), items.end(), value)"),
    CPP_DEFINE("find", "iterator begin, iterator end, auto value",
               "search_result{is_contained(between(begin, end), value), end.index}"),
    CPP_DEFINE("find_if", "ArrayRef items, auto test", "find_if(items.begin(), items.end(), test)"),
    CPP_DEFINE("find_if", "iterator begin, iterator end, auto test",
               "search_result{any_of(begin, end, test), end.index}"),
    CPP_DEFINE("adjacent_find", "iterator begin, iterator end",
               "search_result{!all_neighbours(between(begin, end), not_equal_to()), end.index}"),
    CPP_DEFINE("begin", "ArrayRef items", "items.begin()"),
    CPP_DEFINE("end", "ArrayRef items", "items.end()"),
    CPP_DEFINE("size", "ArrayRef items", "items.size()"),
    CPP_DEFINE("hasSingleElement", "ArrayRef items", "length(items) == 1"),
    CPP_DEFINE("hasNItems", "ArrayRef items, int64_t count", "length(items) == count"),
    CPP_DEFINE("hasNItemsOrLess", "ArrayRef items, int64_t count", "length(items) <= count"),
    CPP_DEFINE("hasNItemsOrMore", "ArrayRef items, int64_t count", "length(items) >= count"),
    CPP_DEFINE("to_vector", "ArrayRef items", "items"),
    CPP_DEFINE("makeArrayRef", "ArrayRef items", "items"),
    CPP_DEFINE("drop_begin", "ArrayRef items", "items.drop_front()"),
    CPP_DEFINE("drop_end", "ArrayRef items", "items.drop_back()"),
    CPP_DEFINE("reverse", "ArrayRef items",
               "range(length(items), [](auto i) { return at(items, length(items) - 1 - i); },"
               "      is_splat(items))"),
    CPP_DEFINE("map_range", "ArrayRef items, auto function",
               "range(length(items), [](auto i) { return function(at(items, i)); },"
               "      is_splat(items))"),
    CPP_DEFINE("seq", "int64_t begin, int64_t end",
               "range(end - begin, [](auto i) { return begin + i; })"),
    CPP_DEFINE("SmallVector", "int64_t count, auto value",
               "range(count, [](auto i) { return value; })"),
    {0},
};

const cpp_section cpp_range_section = {"Sequences", classes, functions};
