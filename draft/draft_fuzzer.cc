// Whatever a sample or a statement holds, drafting ends in a spec or in an Error.
#include <cstdint>

#include "draft/draft.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using sharklab::draft::Sources;
  const std::string text(reinterpret_cast<const char*>(data), size);
  for (const Sources& sources : {Sources{.samples = {{"1.in", text}}},
                                 Sources{{{"1.in", "2 3\n4 1\nab\n"}}, {"statement.txt", text}}}) {
    try {
      sharklab::draft::DraftOf(sources);
    } catch (const sharklab::Error&) {
      // It has said why.
    }
  }
  return 0;
}
