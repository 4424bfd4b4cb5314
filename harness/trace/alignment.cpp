// The pattern becomes a graph whose paths are its expansions. A place pairs a node of that graph
// with a position in the lines, and the cheapest route through the places is the diff.
#include "trace/alignment.hpp"

#include <algorithm>
#include <queue>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

namespace cts {
namespace {

// How much one search may do before it settles for the furthest place reached.
constexpr std::size_t search_budget = 200'000;

struct Node {
  /// Any order; one for a plain line, and none for a choice or the end.
  std::vector<std::string_view> lines;
  std::vector<std::size_t> successors;
};

using LineCounts = std::unordered_map<std::string_view, std::size_t>;

LineCounts count_lines(const Node& node) {
  LineCounts counts;
  for (const std::string_view line : node.lines) {
    ++counts[line];
  }
  return counts;
}

bool take(LineCounts& counts, std::string_view line) {
  const auto count = counts.find(line);
  if (count == counts.end() || count->second == 0) {
    return false;
  }
  --count->second;
  return true;
}

class Aligner {
 public:
  Aligner(const Pattern& pattern, int release, const Strings& lines)
      : release_(release), lines_(lines), actual_(lines.begin(), lines.end()) {
    start_ = {add_nodes(pattern, end_node), 0};
  }

  std::vector<Edit> align() {
    while (!is_goal(start_)) {
      const std::vector<Place> route = search();
      for (std::size_t i = 1; i < route.size(); ++i) {
        add_edits(route[i - 1], route[i]);
      }
      start_ = route.back();
    }
    return std::move(edits_);
  }

 private:
  static constexpr std::size_t end_node = 0;

  struct Place {
    std::size_t node;
    std::size_t position;
  };

  struct Move {
    std::size_t cost;
    Place to;
    std::size_t from;

    // Ties go to the earlier place, so a choice in one spot does not sway the diff in another.
    bool operator<(const Move& other) const {
      return std::tie(other.cost, to.node, other.to.position, other.from) <
             std::tie(cost, other.to.node, to.position, from);
    }
  };

  // Builds backwards, and returns the pattern's first node.
  std::size_t add_nodes(const Pattern& pattern, std::size_t next) {
    if (!pattern.holds_for(release_)) {
      return next;
    }
    if (pattern.kind == Pattern::Kind::sequence) {
      std::for_each(pattern.parts.rbegin(), pattern.parts.rend(),
                    [&](const Pattern& part) { next = add_nodes(part, next); });
      return next;
    }
    Node node;
    if (pattern.kind == Pattern::Kind::line) {
      node.lines.emplace_back(pattern.text);
    }
    std::for_each(pattern.parts.rbegin(), pattern.parts.rend(), [&](const Pattern& part) {
      if (part.holds_for(release_) && pattern.kind == Pattern::Kind::either) {
        node.successors.push_back(add_nodes(part, next));
      } else if (part.holds_for(release_)) {
        node.lines.emplace_back(part.text);
      }
    });
    std::ranges::reverse(node.lines);
    if (node.successors.empty()) {
      node.successors.push_back(next);
    }
    expected_.insert(node.lines.begin(), node.lines.end());
    nodes_.push_back(std::move(node));
    return nodes_.size() - 1;
  }

  [[nodiscard]] bool is_goal(Place place) const {
    return place.node == end_node && place.position == lines_.size();
  }

  [[nodiscard]] std::size_t distance_left(Place place) const {
    return place.node + lines_.size() - place.position;
  }

  // Dijkstra's search. The budget never cuts short a route without edits, so a match is exact.
  std::vector<Place> search() {
    std::vector<Move> taken;
    std::unordered_set<std::size_t> visited;
    std::size_t furthest = 0;
    moves_ = {};
    work_ = 0;
    for (moves_.push({0, start_, 0}); !moves_.empty();) {
      const Move move = moves_.top();
      moves_.pop();
      if (!visited.insert((move.to.position * nodes_.size()) + move.to.node).second) {
        continue;
      }
      taken.push_back(move);
      if (distance_left(move.to) < distance_left(taken[furthest].to)) {
        furthest = taken.size() - 1;
      }
      if (move.cost == 0) {
        work_ = 0;
      }
      if (is_goal(move.to) || ++work_ > search_budget) {
        break;
      }
      offer_moves(move, taken.size() - 1);
    }
    std::vector<Place> route{taken[furthest].to};
    for (std::size_t step = furthest; step != 0; step = taken[step].from) {
      route.push_back(taken[taken[step].from].to);
    }
    std::ranges::reverse(route);
    return route;
  }

  void offer_moves(const Move& last, std::size_t from) {
    const std::size_t position = last.to.position;
    const Node& node = nodes_[last.to.node];
    const auto offer = [&](std::size_t cost, std::size_t to_node, std::size_t to_position) {
      moves_.push({last.cost + cost, {to_node, to_position}, from});
    };
    const bool has_line = position < lines_.size();
    if (last.to.node == end_node || (has_line && !expected_.contains(lines_[position]))) {
      offer(1, last.to.node, position + 1);
    } else if (node.lines.empty()) {
      for (const std::size_t successor : node.successors) {
        offer(0, successor, position);
      }
    } else if (node.lines.size() > 1) {
      offer_group_moves(last, from);
    } else if (has_line && node.lines.front() == lines_[position]) {
      offer(0, node.successors.front(), position + 1);
    } else {
      offer(1, node.successors.front(), position);
      if (has_line && actual_.contains(node.lines.front())) {
        offer(1, last.to.node, position + 1);
      }
    }
  }

  // An unordered group may end before its first line, or after any line that it takes.
  void offer_group_moves(const Move& last, std::size_t from) {
    const Node& node = nodes_[last.to.node];
    LineCounts wanted = count_lines(node);
    std::size_t missing = node.lines.size();
    std::size_t extra = 0;
    moves_.push({last.cost + missing, {node.successors.front(), last.to.position}, from});
    for (std::size_t i = last.to.position; i < lines_.size() && missing > 0; ++i) {
      if (take(wanted, lines_[i])) {
        --missing;
        moves_.push({last.cost + missing + extra, {node.successors.front(), i + 1}, from});
      } else {
        ++extra;
      }
    }
    work_ += node.lines.size() + extra;
  }

  void add_edits(Place from, Place to) {
    const Node& passed = nodes_[from.node == to.node ? end_node : from.node];
    LineCounts wanted = count_lines(passed);
    for (std::size_t i = from.position; i < to.position; ++i) {
      edits_.push_back({take(wanted, lines_[i]) ? Edit::Kind::same : Edit::Kind::extra, lines_[i]});
    }
    for (const std::string_view line : passed.lines) {
      if (take(wanted, line)) {
        edits_.push_back({Edit::Kind::missing, std::string(line)});
      }
    }
  }

  int release_;
  const Strings& lines_;
  std::unordered_set<std::string_view> actual_;
  std::unordered_set<std::string_view> expected_;
  std::vector<Node> nodes_{Node{}};
  Place start_{};
  std::priority_queue<Move> moves_;
  std::size_t work_ = 0;
  std::vector<Edit> edits_;
};

}  // namespace

std::vector<Edit> align(const Pattern& pattern, int release, const Strings& lines) {
  return Aligner(pattern, release, lines).align();
}

}  // namespace cts
