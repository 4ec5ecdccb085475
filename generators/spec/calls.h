#pragma once

#include <span>
#include <string>
#include <string_view>

#include "generators/spec/parts.h"

// A spec that ends in call(...) describes a function's arguments, with a line of JSON for each. The
// interpreter knows no JSON. It makes and reads a plain text that has each item on a line of its
// own, unpassed counts too, and these two turn one into the other.
namespace sharklab::spec {

// `pieces` are those of the items and rounds of `plain`, in order.
std::string JsonOfCall(const Spec& spec, std::string_view plain, std::span<const Piece> pieces);

// Throws an Error that says why, if the values are not of the arguments' shapes.
std::string PlainOfCall(const Spec& spec, std::string_view text);

}  // namespace sharklab::spec
