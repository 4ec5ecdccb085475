#pragma once

#include <optional>
#include <span>
#include <vector>

// A binary tree grows by one node at a time. After i nodes there are i + 1 open links, and the next
// node takes the one at its place, from 0 to i. So any such places make a tree. Values go to the
// nodes from left to right, so that sorted ones make a search tree.
namespace sharklab::spec {

// Level by level as LeetCode writes it: each node's rank from the left, or none for a missing
// child.
std::vector<std::optional<size_t>> LevelsOfTree(std::span<const size_t> places);

struct GrownTree {
  std::vector<size_t> places;
  std::vector<size_t> in_order;  // where each node is among the levels, from left to right
};

// Empty if a node has no parent.
std::optional<GrownTree> TreeOfLevels(const std::vector<bool>& is_a_node);

}  // namespace sharklab::spec
