#include "generators/spec/binary_trees.h"

#include <algorithm>

namespace sharklab::spec {
namespace {

// Link 0 holds the root, and node k has the links 2k + 1 and 2k + 2.
using Links = std::vector<std::optional<size_t>>;

size_t LeftOf(size_t node) { return 2 * node + 1; }
size_t RightOf(size_t node) { return 2 * node + 2; }

std::vector<size_t> NodesInOrder(const Links& links) {
  std::vector<size_t> order;
  std::vector<size_t> waiting;
  for (std::optional<size_t> node = links[0]; node || !waiting.empty();) {
    for (; node; node = links[LeftOf(*node)]) waiting.push_back(*node);
    order.push_back(waiting.back());
    waiting.pop_back();
    node = links[RightOf(order.back())];
  }
  return order;
}

}  // namespace

std::vector<std::optional<size_t>> LevelsOfTree(std::span<const size_t> places) {
  Links links(2 * places.size() + 1);
  std::vector<size_t> open = {0};
  for (size_t node = 0; node < places.size(); ++node) {
    size_t& taken = open[std::min(places[node], node)];
    links[taken] = node;
    taken = LeftOf(node);
    open.push_back(RightOf(node));
  }
  std::vector<size_t> ranks(places.size());
  const std::vector<size_t> order = NodesInOrder(links);
  for (size_t rank = 0; rank < order.size(); ++rank) ranks[order[rank]] = rank;
  Links levels = {links[0]};
  for (size_t at = 0; at < levels.size(); ++at) {
    if (const std::optional<size_t> node = levels[at]) {
      levels.insert(levels.end(), {links[LeftOf(*node)], links[RightOf(*node)]});
      levels[at] = ranks[*node];
    }
  }
  while (!levels.empty() && !levels.back()) levels.pop_back();
  return levels;
}

std::optional<GrownTree> TreeOfLevels(const std::vector<bool>& is_a_node) {
  // With the nodes numbered level by level, the value at each position fills the link of that
  // number.
  Links links(2 * is_a_node.size() + 1);
  std::vector<size_t> place_of_link(links.size());
  std::vector<size_t> positions;
  GrownTree tree;
  for (size_t link = 0; link < is_a_node.size(); ++link) {
    if (!is_a_node[link]) continue;
    const size_t node = positions.size();
    if (link > 2 * node) return std::nullopt;
    links[link] = node;
    positions.push_back(link);
    tree.places.push_back(place_of_link[link]);
    place_of_link[LeftOf(node)] = place_of_link[link];
    place_of_link[RightOf(node)] = node + 1;
  }
  for (const size_t node : NodesInOrder(links)) tree.in_order.push_back(positions[node]);
  return tree;
}

}  // namespace sharklab::spec
