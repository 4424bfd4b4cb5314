#include "programs/divergence.hpp"

#include <algorithm>
#include <boost/container_hash/hash.hpp>
#include <future>
#include <map>

#include "trace/trace_reader.hpp"

namespace cts {
namespace {

constexpr std::size_t lines_per_chunk = 512;
constexpr std::size_t context_lines = 3;

/// A section as a hash for each chunk of its lines.
struct Fingerprint {
  std::size_t line_count = 0;
  std::vector<std::size_t> chunks;

  bool operator==(const Fingerprint&) const = default;

  void add(std::string_view line) {
    if (line_count++ % lines_per_chunk == 0) {
      chunks.emplace_back();
    }
    boost::hash_combine(chunks.back(), std::hash<std::string_view>{}(line));
  }
};

struct Survey {
  std::map<std::string, Fingerprint> sections;
  RecordedFacts facts;
  std::size_t line_count = 0;
  bool is_cut_off = false;
};

Survey survey(const fs::path& file) {
  Survey result;
  std::vector<Fingerprint*> open;
  for (TraceReader reader(file); reader.next();) {
    if (reader.kind() == TraceReader::Kind::record) {
      result.facts.learn(reader.text());
      result.is_cut_off =
          reader.text() == "loaded" || (result.is_cut_off && reader.text() != "finished");
    } else if (reader.kind() == TraceReader::Kind::header) {
      open.clear();
      for (const std::string& section : reader.sections()) {
        open.push_back(&result.sections[section]);
      }
    } else {
      for (Fingerprint* section : open) {
        section->add(reader.text());
        ++result.line_count;
      }
    }
  }
  return result;
}

/// The lines of a section around the first chunk that differs.
struct Window {
  std::size_t first;
  std::size_t end;
  std::size_t lines_seen = 0;
  Strings lines{};
};

using Windows = std::map<std::string, Window>;

Window window_on(std::size_t chunk, const Fingerprint& section) {
  const std::size_t start = chunk * lines_per_chunk;
  return {start - std::min(start, context_lines),
          std::min(section.line_count, start + lines_per_chunk + context_lines)};
}

Windows fill(Windows windows, const fs::path& file) {
  auto unfilled =
      std::ranges::count_if(windows, [](const auto& each) { return each.second.end > 0; });
  for (TraceReader reader(file); unfilled > 0 && reader.next();) {
    if (reader.kind() != TraceReader::Kind::line) {
      continue;
    }
    for (const std::string& section : reader.sections()) {
      if (const auto found = windows.find(section); found != windows.end()) {
        Window& window = found->second;
        const std::size_t index = window.lines_seen++;
        if (window.first <= index && index < window.end) {
          window.lines.emplace_back(reader.text());
          unfilled -= index + 1 == window.end ? 1 : 0;
        }
      }
    }
  }
  return windows;
}

Strings slice(const Strings& lines, std::size_t first, std::size_t end) {
  return {lines.begin() + static_cast<std::ptrdiff_t>(first),
          lines.begin() + static_cast<std::ptrdiff_t>(std::min(end, lines.size()))};
}

template <typename Range>
std::size_t common_length(const Range& left, const Range& right) {
  return std::ranges::mismatch(left, right).in1 - left.begin();
}

Divergence divergence_in(const std::string& section, const Window& left, const Window& right) {
  const std::size_t equal = common_length(left.lines, right.lines);
  return {section,
          left.first + equal,
          slice(left.lines, equal - std::min(equal, context_lines), equal),
          {slice(left.lines, equal, equal + context_lines),
           slice(right.lines, equal, equal + context_lines)}};
}

template <typename Work>
auto on_both(const Work& work) {
  auto second = std::async(std::launch::async, work, 1);
  return std::array{work(0), second.get()};
}

}  // namespace

TraceComparison compare_traces(const Both<fs::path>& files, std::size_t most_divergences) {
  for (const fs::path& file : files) {
    if (std::error_code ignored; fs::is_other(file, ignored)) {
      throw InputError(
          fmt::format("{} must be a regular file, since it is read twice", file.string()));
    }
  }
  Both<Survey> surveys = on_both([&](std::size_t side) { return survey(files.at(side)); });
  for (const auto& [name, section] : surveys[1].sections) {
    surveys[0].sections.try_emplace(name);
  }

  TraceComparison comparison;
  Both<Windows> windows;
  for (const auto& [name, left] : surveys[0].sections) {
    const Fingerprint& right = surveys[1].sections[name];
    if (left != right && comparison.differing_sections++ < most_divergences) {
      const std::size_t chunk = common_length(left.chunks, right.chunks);
      windows[0].emplace(name, window_on(chunk, left));
      windows[1].emplace(name, window_on(chunk, right));
    }
  }
  windows = on_both([&](std::size_t side) { return fill(windows.at(side), files.at(side)); });
  for (const auto& [name, left] : windows[0]) {
    comparison.divergences.push_back(divergence_in(name, left, windows[1].at(name)));
  }
  for (std::size_t side = 0; side < files.size(); ++side) {
    comparison.facts.at(side) = std::move(surveys.at(side).facts);
    comparison.line_counts.at(side) = surveys.at(side).line_count;
    comparison.is_cut_off.at(side) = surveys.at(side).is_cut_off;
  }
  return comparison;
}

}  // namespace cts
