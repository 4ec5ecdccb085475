#pragma once

#include <string>
#include <string_view>

#include "base/error.h"
#include "base/text.h"
#include "generators/spec/spec.h"

namespace sharklab {

// Any bytes must give a one-line Error with a place, or a spec that reads back whatever it makes.
// Returns what is wrong, or nothing.
inline std::string FaultInTreatmentOfSpec(std::string_view text) {
  std::shared_ptr<choices::Procedure> spec;
  try {
    spec = SpecOf(text, "spec");
  } catch (const Error& error) {
    const std::string message = error.what();
    return message.starts_with("spec:") && !Contains(message, "\n") ? "" : message;
  }
  const choices::Made made = spec->Make(0, {{.seed = 1, .magnitude = 6, .hard_limit = 500}});
  if (!made.ok) return made.failure.empty() ? "it failed with no reason" : "";
  const choices::Made read = spec->Read(0, made.text);
  return read.ok ? "" : "it refuses its own input " + Quoted(made.text) + ": " + read.failure;
}

}  // namespace sharklab
