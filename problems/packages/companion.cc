#include "problems/packages/companion.h"

#include <array>

#include <nlohmann/json.hpp>

namespace sharklab {
namespace {

constexpr auto kJudgesBySite = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"codeforces.com", "codeforces"},
     {"atcoder.jp", "atcoder"},
     {"acmicpc.net", "baekjoon"},
     {"jungol.co.kr", "jungol"},
     {"kattis.com", "kattis"},
     {"yosupo.jp", "library-checker"}});

std::string JudgeOfUrl(const std::string& url) {
  const size_t start = std::min(url.size(), url.find("://") + std::string_view("://").size());
  const std::string host = "." + url.substr(start, url.find_first_of("/:?#", start) - start);
  for (const auto& [site, judge] : kJudgesBySite) {
    if (host.ends_with("." + std::string(site))) return std::string(judge);
  }
  return "";
}

// A site that states none gets 0 or null.
std::optional<double> LimitIn(const nlohmann::json& problem, const char* key) {
  return problem.contains(key) ? PositiveNumberIn(problem[key].dump()) : std::nullopt;
}

}  // namespace

SentProblem SentProblemIn(const std::string& text) {
  constexpr int kDeepest = 16;
  constexpr size_t kMostSentSamples = 500;
  const auto refuse_depth = [](int depth, nlohmann::json::parse_event_t /*event*/,
                               nlohmann::json& /*value*/) {
    if (depth > kDeepest) throw Error("it is nested too deeply to be a problem");
    return true;
  };
  try {
    const nlohmann::json problem = nlohmann::json::parse(text, refuse_depth);
    SentProblem sent{.name = problem.at("name").get<std::string>(),
                     .url = problem.value("url", ""),
                     .is_interactive = problem.value("interactive", false)};
    sent.judge = JudgeOfUrl(sent.url);
    if (problem.value("/batch/size"_json_pointer, 1) > 1)
      sent.contest = problem.value("group", "contest");
    if (const std::optional<double> milliseconds = LimitIn(problem, "timeLimit"))
      sent.seconds = *milliseconds / 1000;
    if (const std::optional<double> megabytes = LimitIn(problem, "memoryLimit"))
      sent.memory_bytes = static_cast<int64_t>(*megabytes * kMegabyte);
    for (const nlohmann::json& test : problem.at("tests").get<std::vector<nlohmann::json>>())
      sent.samples.push_back(
          {test.at("input").get<std::string>(), test.at("output").get<std::string>()});
    if (sent.samples.size() > kMostSentSamples)
      throw Error("it has over " + Counted(kMostSentSamples, "sample"));
    return sent;
  } catch (const nlohmann::json::exception& error) {
    const std::string_view message = error.what();
    throw Error("it is not a problem as Competitive Companion writes one: " +
                Printable(message.substr(message.find(']') + 2), 200));
  }
}

}  // namespace sharklab
