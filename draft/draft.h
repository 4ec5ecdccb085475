#pragma once

#include <string>
#include <vector>

#include "base/error.h"
#include "syntax/reads.h"
#include "syntax/signatures/signature.h"

// Drafts a spec from a problem's samples, with help from its statement and its programs.
namespace sharklab::draft {

// The most that is looked at. A longer sample is a test, and a longer statement a whole contest.
inline constexpr size_t kMostSampleBytes = 20'000;
inline constexpr size_t kMostStatementBytes = 2'000'000;

struct NamedText {
  std::string name;
  std::string text;
};

struct Sources {
  std::vector<NamedText> samples;
  NamedText statement;                           // as it was saved; may be empty
  std::vector<std::vector<syntax::Read>> reads;  // of each program
};

// Two specs, each of which accepts all the samples.
struct Draft {
  std::string careful;  // its inputs are likely to be legal
  std::string bold;     // it goes further where nothing is stated; empty if nothing is left open
  bool has_stated_bounds = false;
};

// Throws an Error that names the line that could not be explained.
Draft DraftOf(const Sources& sources);

// For a function, whose samples are its arguments as lines of JSON. It needs none if its types are
// stated.
Draft DraftOfCall(const Sources& sources, const syntax::Signature& written);

}  // namespace sharklab::draft
