#include "base/text.h"

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include <fmt/core.h>

#include "base/limits.h"

namespace sharklab {
namespace {

constexpr std::string_view kWhitespace = " \t\n\r\v\f";

bool IsControl(std::string_view character) {
  const auto first = static_cast<unsigned char>(character[0]);
  if (first == 0xC2) return static_cast<unsigned char>(character[1]) < 0xA0;
  return (first < ' ' && first != '\n' && first != '\t') || first == 0x7F;
}

}  // namespace

size_t Utf8Length(std::string_view text) {
  if (text.empty()) return 0;
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return 1;
  if (lead < 0xC2 || lead > 0xF4) return 0;
  const size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (text.size() < length) return 0;
  uint32_t code = lead & (0x7FU >> length);
  for (size_t i = 1; i < length; ++i) {
    if ((text[i] & 0xC0) != 0x80) return 0;
    code = code << 6 | (text[i] & 0x3F);
  }
  const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
  const bool surrogate = code >= 0xD800 && code < 0xE000;
  return overlong || surrogate || code > 0x10FFFF ? 0 : length;
}

char32_t FirstCharacter(std::string_view text) {
  const size_t bytes = Utf8Length(text);
  if (bytes <= 1) return bytes == 0 ? 0 : static_cast<unsigned char>(text[0]);
  char32_t character = text[0] & (0x7F >> bytes);
  for (const char c : text.substr(1, bytes - 1)) character = character << 6 | (c & 0x3F);
  return character;
}

void AppendCharacter(std::string& text, char32_t character) {
  int more = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  text += static_cast<char>(more == 0 ? character : 0xFF80 >> more | character >> 6 * more);
  while (more-- > 0) text += static_cast<char>(0x80 | (character >> 6 * more & 0x3F));
}

bool IsUtf8(std::string_view text) {
  while (const size_t length = Utf8Length(text)) text.remove_prefix(length);
  return text.empty();
}

std::string Printable(std::string_view text, size_t most) {
  std::string shown;
  for (size_t at = 0; at < text.size();) {
    if (at >= most) return shown + "...";
    const std::string_view character = text.substr(at, Utf8Length(text.substr(at)));
    if (character.empty() || IsControl(character)) {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[at++]));
    } else {
      shown += character;
      at += character.size();
    }
  }
  return shown;
}

std::string Quoted(std::string_view text, size_t most) {
  std::string shown = "'";
  for (const char c : Printable(text, most)) shown += c == '\n' ? "\\n" : std::string(1, c);
  return shown + "'";
}

std::string ShellWord(std::string_view word) {
  const bool printable = Printable(word) == word && !Contains(word, "\n") && !Contains(word, "\t");
  const bool plain = std::ranges::all_of(word, [](unsigned char c) {
    return c >= 0x80 || std::isalnum(c) != 0 ||
           Contains("_-+./:,@%", std::string(1, static_cast<char>(c)));
  });
  if (printable && plain && !word.empty()) return std::string(word);
  std::string quoted = printable ? "'" : "$'";
  for (const char c : word) {
    const auto byte = static_cast<unsigned char>(c);
    if (printable) {
      quoted += c == '\'' ? "'\\''" : std::string(1, c);
    } else {
      const bool escape = byte < ' ' || byte > '~' || c == '\'' || c == '\\';
      quoted += escape ? fmt::format("\\{:03o}", byte) : std::string(1, c);
    }
  }
  return quoted + "'";
}

std::string PathWord(const std::string& path) {
  return ShellWord(path.starts_with('-') ? "./" + path : path);
}

std::string_view Trim(std::string_view text) {
  const size_t first = text.find_first_not_of(kWhitespace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kWhitespace) - first + 1);
}

std::vector<std::string_view> Words(std::string_view text) {
  std::vector<std::string_view> words;
  for (size_t at = text.find_first_not_of(kWhitespace); at != std::string_view::npos;) {
    const size_t end = text.find_first_of(kWhitespace, at);
    words.push_back(text.substr(at, end - at));
    at = text.find_first_not_of(kWhitespace, end);
  }
  return words;
}

std::vector<std::string_view> Lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

std::string Join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string joined;
  for (const std::string& part : parts) {
    if (&part != parts.data()) joined += separator;
    joined += part;
  }
  return joined;
}

std::string WithLfEndings(std::string text) {
  // CR alone ends lines only where nothing else does.
  if (!Contains(text, "\n")) std::ranges::replace(text, '\r', '\n');
  size_t length = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    while (text[at] == '\n' && length > 0 && text[length - 1] == '\r') --length;
    text[length++] = text[at];
  }
  return text.erase(length);
}

std::string Replaced(std::string_view text, std::string_view part, std::string_view with) {
  std::string replaced;
  for (size_t at = 0; (at = text.find(part)) != std::string_view::npos;
       text.remove_prefix(at + part.size())) {
    replaced.append(text.substr(0, at)).append(with);
  }
  return replaced.append(text);
}

std::string BytesText(size_t bytes) {
  return bytes < kMegabyte ? Counted(bytes, "byte") : MemoryText(static_cast<int64_t>(bytes));
}

std::string Lowered(std::string text) {
  for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return text;
}

std::string_view EnvironmentVariable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::string Grouped(uint64_t number) {
  std::string lower;
  for (; number >= 1000; number /= 1000) lower = fmt::format(",{:03}{}", number % 1000, lower);
  return std::to_string(number) + lower;
}

std::string Counted(uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", Grouped(number), noun, number == 1 ? "" : "s");
}

std::string TimeText(double seconds) {
  if (seconds >= 99.95) return fmt::format("{:.0f} s", seconds);
  if (seconds >= 0.9995) return fmt::format("{:.3g} s", seconds);
  if (seconds >= 0.9995e-3) return fmt::format("{:.3g} ms", seconds * 1e3);
  if (seconds >= 0.9995e-6) return fmt::format("{:.3g} µs", seconds * 1e6);
  return fmt::format("{:.3g} ns", seconds * 1e9);
}

std::string MemoryText(int64_t bytes) {
  const double megabytes = static_cast<double>(bytes) / kMegabyte;
  return fmt::format("{:.{}f} MB", megabytes, megabytes < 10 && bytes % kMegabyte != 0 ? 1 : 0);
}

uint64_t Hash(std::string_view text) {
  uint64_t hash = 0xcbf29ce484222325;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  return hash;
}

std::string HashText(std::string_view text) { return fmt::format("{:016x}", Hash(text)); }

}  // namespace sharklab
