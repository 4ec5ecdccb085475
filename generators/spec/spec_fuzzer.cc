// libFuzzer target for the spec's parser and interpreter; scripts/fuzz runs it.

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "generators/spec/spec_testing.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string fault =
      sharklab::FaultInTreatmentOfSpec({reinterpret_cast<const char*>(data), size});
  // Random text soon gives a spec that is truly ambiguous, and saying so is all that it can do.
  if (fault.empty() || sharklab::Contains(fault, "the spec is ambiguous")) return 0;
  std::fprintf(stderr, "%s\n", fault.c_str());
  std::abort();
}
