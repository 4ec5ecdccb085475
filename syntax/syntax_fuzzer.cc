// libFuzzer target for the lexer and the outline; scripts/fuzz runs it.

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "syntax/syntax_testing.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string fault =
      sharklab::syntax::FaultInOutlineOf({reinterpret_cast<const char*>(data), size});
  if (fault.empty()) return 0;
  std::fprintf(stderr, "%s\n", fault.c_str());
  std::abort();
}
