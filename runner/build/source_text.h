#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/text.h"
#include "runner/languages/language.h"

namespace sharklab {

// A source file's bytes as its compiler will take them: UTF-16 and CP949 become UTF-8, and a byte
// order mark is dropped.
std::string ReadSource(const std::filesystem::path& path, const Syntax& syntax);

// `source` with comments and the insides of strings turned to spaces, so that a search finds code
// alone and at the same offsets.
std::string CodeOnly(std::string_view source, const Syntax& syntax);

}  // namespace sharklab
