// The part of sharklab_tracer.h that is for C++, from C++11 on. It knows the library's types only
// by their members. Of the overloads that fit, the one with the highest Rank is taken.
#pragma once

namespace sharklab_tracer {

template <int kRank>
struct Rank : Rank<kRank - 1> {};
template <>
struct Rank<0> {};
using Best = Rank<6>;

// A stack or a queue keeps its items in a protected member.
template <typename Adapter>
struct Opened : Adapter {
  static const typename Adapter::container_type& ItemsOf(const Adapter& adapter) {
    return adapter.*&Opened::c;
  }
};

template <typename Value>
void Cell(const Value& value);

template <typename Value>
void Put(const Value& /*value*/, Rank<0> /*rank*/) {
  sharklab_put('?');
}
template <typename Number>
auto Put(const Number& number, Rank<1> /*rank*/) -> decltype(void(static_cast<double>(number))) {
  sharklab_put_as("%.12g", static_cast<double>(number));
}
template <typename Whole>
auto Put(const Whole& whole, Rank<2> /*rank*/)
    -> decltype(void(static_cast<long long>(whole % 2))) {
  sharklab_put_as("%lld", static_cast<long long>(whole));
}
template <typename Pair>
auto Put(const Pair& pair, Rank<3> /*rank*/) -> decltype(void(pair.second)) {
  sharklab_put('(');
  Cell(pair.first);
  sharklab_put_text(", ");
  Cell(pair.second);
  sharklab_put(')');
}
template <typename List>
auto Put(const List& list, Rank<4> /*rank*/) -> decltype(void(*list.begin())) {
  int count = 0;
  sharklab_put('[');
  for (const auto& item : list) {
    if (count > 0) sharklab_put_text(", ");
    if (++count > kSharklabInnerCells) return sharklab_put_text("...]");
    Cell(item);
  }
  sharklab_put(']');
}
template <typename Text>
auto Put(const Text& text, Rank<5> /*rank*/) -> decltype(void(text.c_str())) {
  sharklab_put_as("\"%.40s\"", text.c_str());
}

template <typename Value>
void Cell(const Value& value) {
  Put(value, Best());
}
template <>
inline void Cell(const char& value) {
  sharklab_put_as("%c", value);
}
template <>
inline void Cell(const unsigned long long& value) {
  sharklab_put_as("%llu", value);
}

template <typename List>
void Row(const List& list, unsigned long most) {
  unsigned long index = 0;
  for (const auto& item : list) {
    if (!sharklab_next(31, index++, most)) return;
    Cell(item);
  }
}

template <typename Value>
void Single(const char* name, const Value& value) {
  sharklab_begin(name, 'v');
  sharklab_put(30);
  sharklab_put(31);
  Cell(value);
  // Nothing is said of what cannot be shown.
  const bool is_unknown =
      sharklab_record[sharklab_length - 1] == '?' && sharklab_record[sharklab_length - 2] == 31;
  if (is_unknown && sizeof value > 1) sharklab_length = 0;
  if (sharklab_length > 0) sharklab_end();
}

template <typename Value>
void See(const char* name, const Value& value, Rank<0> /*rank*/) {
  Single(name, value);
}
template <typename List>
auto See(const char* name, const List& list, Rank<1> /*rank*/) -> decltype(void(*list.begin())) {
  sharklab_begin(name, 'l');
  sharklab_put(30);
  Row(list, kSharklabListCells);
  sharklab_end();
}
template <typename Grid>
auto See(const char* name, const Grid& grid, Rank<2> /*rank*/)
    -> decltype(void(*grid.begin()->begin())) {
  unsigned long index = 0;
  sharklab_begin(name, 'g');
  for (const auto& row : grid) {
    if (!sharklab_next(30, index++, kSharklabGridSide)) break;
    Row(row, kSharklabGridSide);
  }
  sharklab_end();
}
template <typename Text>
auto See(const char* name, const Text& text, Rank<3> /*rank*/) -> decltype(void(text.c_str())) {
  Single(name, text);
}
template <typename Adapter>
auto See(const char* name, const Adapter& adapter, Rank<4> /*rank*/)
    -> decltype(void(sizeof(typename Adapter::container_type))) {
  See(name, Opened<Adapter>::ItemsOf(adapter), Rank<1>());
}

}  // namespace sharklab_tracer

#define sharklab_cell(x) sharklab_tracer::Cell(x)
#define sharklab_see(name, x) sharklab_tracer::See(name, x, sharklab_tracer::Best())
