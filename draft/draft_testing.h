#pragma once

#include <gmock/gmock.h>

#include "base/text.h"
#include "draft/draft.h"

namespace sharklab::draft {

inline Sources SourcesOf(const std::vector<std::string>& samples, const std::string& statement = "",
                         const std::string& cpp_program = "") {
  Sources sources{.statement = {"statement.txt", statement},
                  .reads = {syntax::ReadsOf(cpp_program, syntax::kCppGrammar)}};
  for (const std::string& sample : samples) sources.samples.push_back({"1.in", sample});
  return sources;
}

// On one line, with a slash for each line's end, and with no comments.
inline std::string Bare(const std::string& spec) {
  std::vector<std::string> lines;
  for (const std::string_view line : Lines(spec)) {
    if (!line.starts_with('#')) lines.emplace_back(Trim(line.substr(0, line.find("  # "))));
  }
  return Join(lines, " / ");
}

}  // namespace sharklab::draft
