#pragma once

#include "core/input_part.h"
#include "generators/spec/syntax.h"

namespace sharklab::spec {

// The bytes of an input that one item took, or one tree or graph.
struct Piece {
  const Item* item = nullptr;
  const Edges* edges = nullptr;
  size_t begin = 0;
  size_t end = 0;
  int64_t vertices = 0;
  const Statement* round_of = nullptr;  // if it is only where a round starts
  bool in_a_round = false;
};

// A name in a repeat becomes the list of its values, or the grid of its lists.
std::vector<InputPart> PartsFrom(const Spec& spec, std::string_view text,
                                 const std::vector<Piece>& pieces);

}  // namespace sharklab::spec
