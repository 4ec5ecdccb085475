#pragma once

#include <string>
#include <vector>

#include "stress/diagnosis/diagnosis.h"

namespace sharklab {

struct DiagnosisWords {
  std::string headline;
  std::vector<std::string> paragraphs;
};

// A diagnosis in plain sentences, for a terminal or a page.
DiagnosisWords WordsOf(const Diagnosis& diagnosis);

}  // namespace sharklab
