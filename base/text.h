#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sharklab {

// The length of the well-formed UTF-8 character that starts `text`, or 0 if there is none.
size_t Utf8Length(std::string_view text);
bool IsUtf8(std::string_view text);
// That character's number, or 0.
char32_t FirstCharacter(std::string_view text);
void AppendCharacter(std::string& text, char32_t character);

// Safe to show on a terminal: control characters other than newline and tab, and bytes that are
// not UTF-8, become \xNN. Text past `most` bytes is replaced by "...".
std::string Printable(std::string_view text, size_t most = std::string_view::npos);

// Printable on one line, between single quotes, for naming a user's text in a message.
std::string Quoted(std::string_view text, size_t most = 200);

// One word that a POSIX shell reads back as `word`.
std::string ShellWord(std::string_view word);
// The same for a path, which no command will take for a flag.
std::string PathWord(const std::string& path);

std::string_view Trim(std::string_view text);
std::vector<std::string_view> Words(std::string_view text);
std::vector<std::string_view> Lines(std::string_view text);
std::string Join(const std::vector<std::string>& parts, std::string_view separator);
std::string WithLfEndings(std::string text);
// With every `part` in it replaced.
std::string Replaced(std::string_view text, std::string_view part, std::string_view with);
// As a word in a sentence: "812 bytes", "1.3 MB".
std::string BytesText(size_t bytes);
std::string Lowered(std::string text);

// Empty if it is not set.
std::string_view EnvironmentVariable(const char* name);

inline bool Contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// Whether the byte may be part of a name in a program.
constexpr bool IsNameCharacter(char c) {
  return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' ||
         c == '$' || static_cast<unsigned char>(c) >= 0x80;
}

// Empty unless all of `text` is one such number.
template <typename Number>
std::optional<Number> NumberIn(std::string_view text) {
  Number number = 0;
  const std::from_chars_result parsed = std::from_chars(text.begin(), text.end(), number);
  return parsed.ec == std::errc() && parsed.ptr == text.end() ? std::optional(number)
                                                              : std::nullopt;
}

// 1234567 as "1,234,567".
std::string Grouped(uint64_t number);
// "1 board", "1,024 boards".
std::string Counted(uint64_t number, std::string_view noun);
// Three significant digits and a fitting unit: "840 ns", "1.25 ms", "2 s".
std::string TimeText(double seconds);
std::string MemoryText(int64_t bytes);

// FNV-1a: the same on every platform, and not for secrets.
uint64_t Hash(std::string_view text);
std::string HashText(std::string_view text);

}  // namespace sharklab
