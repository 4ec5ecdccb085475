#include "draft/values/graphs.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "generators/spec/graphs.h"

namespace sharklab::draft {
namespace {

struct SeenGraph {
  int vertices = 0;
  std::vector<spec::Edge> edges;
};

class GraphRules {
 public:
  GraphRules(const Knowledge& knowledge, const Column& from, const Column& to, size_t vertices)
      : knowledge_(knowledge),
        from_(from),
        to_(to),
        count_(from.repeats.back()->count),
        vertices_(knowledge.table.columns[vertices]),
        graph_{from.repeats.back(), vertices} {}

  std::optional<Graph> Run() {
    if (!Gather()) return std::nullopt;
    const bool is_a_tree = count_.Is(vertices_.field, -1) && AllAre({.tree = true});
    if (!is_a_tree && !SeemsToBeEdges()) return std::nullopt;
    is_a_tree ? DescribeTree() : DescribeGraph();
    if (first_ == 0) graph_.text += " from 0";
    return graph_;
  }

 private:
  // False unless all ends are vertices.
  bool Gather() {
    // Larger graphs are in no sample, and each check takes memory for its vertices.
    constexpr int64_t kMostVertices = 100'000;
    first_ = std::min<int64_t>({1, std::ranges::min(from_.numbers), std::ranges::min(to_.numbers)});
    for (const auto& [begin, end] : GroupsOf(from_)) {
      const int64_t vertices = knowledge_.table.ValueAt(vertices_, from_.seen[begin]);
      if (first_ < 0 || vertices < 1 || vertices > kMostVertices) return false;
      SeenGraph& graph = seen_.emplace_back(SeenGraph{static_cast<int>(vertices)});
      for (size_t at = begin; at < end; ++at) {
        if (std::max(from_.numbers[at], to_.numbers[at]) - first_ >= vertices) return false;
        graph.edges.emplace_back(from_.numbers[at] - first_, to_.numbers[at] - first_);
      }
    }
    // Those with no edges have left no sightings.
    for (const Sighting& one : count_.is_printed() ? knowledge_.table.ColumnOf(count_.field).seen
                                                   : std::vector<Sighting>()) {
      const int64_t vertices = knowledge_.table.ValueAt(vertices_, one);
      if (count_.In(knowledge_.table.scenes[one.scene]) == 0 && vertices > 0 &&
          vertices <= kMostVertices)
        seen_.push_back({static_cast<int>(vertices)});
    }
    return true;
  }

  bool AllAre(const spec::GraphKind& kind) const {
    return std::ranges::all_of(seen_, [&](const SeenGraph& graph) {
      spec::GraphCheck check(kind, graph.vertices);
      const auto is_taken = [&](const spec::Edge& edge) { return check.Add(edge) == nullptr; };
      return std::ranges::all_of(graph.edges, is_taken) && check.Finish() == nullptr;
    });
  }

  // Ranges of a list look much the same.
  bool SeemsToBeEdges() const {
    const std::vector<Column>& columns = knowledge_.table.columns;
    const auto is_counted_by_vertices = [&](const Column& column) {
      return column.innermost_count() != nullptr && column.innermost_count()->Is(vertices_.field) &&
             &column < &from_;
    };
    const bool are_ranges =
        std::ranges::equal(from_.numbers, to_.numbers, std::less_equal()) &&
        (IsNamed(from_, "l") ||
         (std::ranges::any_of(columns, is_counted_by_vertices) && !IsNamed(from_, "u")));
    const bool has_own_count = count_.Is(count_.field) && count_.field != vertices_.field &&
                               knowledge_.table.IndexOf(count_.field) > graph_.vertices;
    const bool is_first_of_its_kind = std::ranges::none_of(columns, [&](const Column& column) {
      return &column < &from_ && column.place == 1 && column.depth() == from_.depth();
    });
    return knowledge_.topics.graphs && has_own_count && !are_ranges && is_first_of_its_kind &&
           !IsNamed(knowledge_.table.ColumnOf(count_.field), "q t queries_length") &&
           AllAre({.simple = true, .directed = true});
  }

  // Of all edges running one way, given that people often write them so.
  double ChanceOfOneWay() const {
    constexpr double kChanceOfHabit = 0.5;
    return std::max(std::pow(kChanceOfHabit, static_cast<double>(seen_.size())),
                    std::pow(0.5, static_cast<double>(from_.numbers.size())));
  }

  void DescribeTree() {
    graph_.text = fmt::format("tree({})", vertices_.name);
    if (!knowledge_.Keeps(ChanceOfOneWay(), 0.25)) return;
    if (AllAre({.tree = true, .directed = true})) {
      graph_.text += " directed";
    } else if (AllAre({.tree = true, .sorted = true})) {
      graph_.text += " sorted";
    }
  }

  void DescribeGraph() {
    const std::string& n = vertices_.name;
    graph_.text = fmt::format("graph({}, {}) simple", n, knowledge_.table.TextOf(count_));
    const bool has_both_ways = !AllAre({.simple = true});
    const bool is_sorted =
        AllAre({.simple = true, .sorted = true}) && knowledge_.Keeps(ChanceOfOneWay(), 0.3);
    const bool is_acyclic = !is_sorted && AllAre({.directed = true, .acyclic = true}) &&
                            knowledge_.Keeps(ChanceOfOneWay(), 0.2);
    if (AllAre({.connected = true}) &&
        knowledge_.Keeps(std::pow(0.7, static_cast<double>(seen_.size())), 0.7)) {
      graph_.text += " connected";
      graph_.edges.lows.push_back({n + "-1"});
    }
    if (has_both_ways || is_acyclic) graph_.text += " directed";
    if (is_acyclic) graph_.text += " acyclic";
    if (is_sorted) graph_.text += " sorted";
    graph_.edges.highs.push_back({fmt::format("{0}*({0}-1){1}", n, has_both_ways ? "" : "/2")});
  }

  const Knowledge& knowledge_;
  const Column& from_;
  const Column& to_;
  const Count& count_;
  const Column& vertices_;
  int64_t first_ = 1;
  std::vector<SeenGraph> seen_;
  Graph graph_;
};

}  // namespace

std::vector<Graph> GraphsIn(const Knowledge& knowledge) {
  const std::vector<Column>& columns = knowledge.table.columns;
  std::vector<Graph> graphs;
  for (size_t index = 0; index + 1 < columns.size(); ++index) {
    const Column& from = columns[index];
    const Column& to = columns[index + 1];
    const auto is_an_end = [](const Column& one) {
      return !one.length && !one.counts && !one.numbers.empty();
    };
    if (from.repeats.empty() || from.repeats.back()->body.size() > 1 || from.is_of_a_kind() ||
        from.place != 0 || to.line != from.line || !is_an_end(from) || !is_an_end(to))
      continue;
    for (const size_t vertices : from.in_sight) {
      if (from.repeats.size() > 1 && from.repeats[0]->count.Uses(columns[vertices].field)) continue;
      if (const std::optional<Graph> graph = GraphRules(knowledge, from, to, vertices).Run()) {
        graphs.push_back(*graph);
        break;
      }
    }
  }
  return graphs;
}

}  // namespace sharklab::draft
