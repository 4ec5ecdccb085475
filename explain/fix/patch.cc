#include "explain/fix/patch.h"

#include <zlib.h>

#include <algorithm>

#include <boost/uuid/detail/sha1.hpp>
#include <fmt/core.h>

#include "base/encoding.h"

namespace sharklab::fix {
namespace {

using LineList = std::vector<std::string_view>;

// With their ends.
LineList WholeLines(std::string_view text) {
  LineList lines;
  for (; !text.empty(); text.remove_prefix(lines.back().size()))
    lines.push_back(text.substr(0, std::min(text.size() - 1, text.find('\n')) + 1));
  return lines;
}

// How many lines are the same at the start, and then at the end.
std::pair<size_t, size_t> SharedEnds(const LineList& one, const LineList& other) {
  const size_t head = std::ranges::mismatch(one, other).in1 - one.begin();
  const auto skipped = static_cast<ptrdiff_t>(head);
  return {head,
          std::mismatch(one.rbegin(), one.rend() - skipped, other.rbegin(), other.rend() - skipped)
                  .first -
              one.rbegin()};
}

// Where the file is, as git wants it told: with no "." or "..", and through no link.
struct PatchPaths {
  fs::path in_diff;
  fs::path in_binary_patch;
};

// The top of the work tree that holds `folder`, or the folder itself if none does.
fs::path TopOfWorkTree(const fs::path& folder) {
  for (fs::path top = folder;; top = top.parent_path()) {
    std::error_code unreadable;
    if (fs::exists(top / ".git", unreadable)) return top;
    if (!top.has_relative_path()) return folder;
  }
}

fs::path WithoutLinks(const fs::path& path) {
  std::error_code error;
  fs::path real = fs::canonical(path, error);
  if (error) throw Error("cannot find " + Quoted(path.string()) + ": " + error.message());
  return real;
}

PatchPaths PathsForGit(const fs::path& working_folder, const std::string& path) {
  const fs::path folder = WithoutLinks(working_folder);
  const fs::path file = WithoutLinks(folder / path);
  const fs::path relative = file.lexically_relative(folder);
  // Git changes nothing above the folder in which it runs.
  if (*relative.begin() == "..") return {file.relative_path(), file.relative_path()};
  // It reads its own kind of header from the top of the work tree, and silently skips a file that
  // then seems to lie elsewhere.
  return {relative, file.lexically_relative(TopOfWorkTree(folder))};
}

// As it is, or as a C string if it would not survive a header or JSON.
std::string NameInHeader(const fs::path& path) {
  std::string name = path.string();
  const auto is_special = [](unsigned char c) { return c <= ' ' || c == '"' || c == '\\'; };
  if (IsUtf8(name) && std::ranges::none_of(name, is_special)) return name;
  std::string quoted = "\"";
  for (const unsigned char c : name) {
    if (c != ' ' && (is_special(c) || c > '~'))
      quoted += fmt::format("\\{:03o}", c);
    else
      quoted += static_cast<char>(c);
  }
  return quoted + '"';
}

// Empty if it would not be UTF-8 text.
std::string UnifiedDiff(const std::string& path, std::string_view before, std::string_view after) {
  const LineList old_lines = WholeLines(before);
  const LineList new_lines = WholeLines(after);
  const auto [head, tail] = SharedEnds(old_lines, new_lines);
  // Three lines are the custom. With none, git would take the hunk for the end of the file.
  for (const size_t context : {3, 2, 1}) {
    const size_t first = head - std::min(head, context);
    const size_t left_out = tail - std::min(tail, context);
    const auto range = [&](const LineList& lines) {
      return fmt::format("{},{}", first + (lines.size() - left_out > first ? 1 : 0),
                         lines.size() - left_out - first);
    };
    std::string patch = fmt::format("--- {0}\t\n+++ {0}\t\n@@ -{1} +{2} @@\n", path,
                                    range(old_lines), range(new_lines));
    const auto add = [&](char mark, const LineList& lines, size_t from, size_t to) {
      for (; from < to; ++from)
        (patch += mark)
            .append(lines[from])
            .append(lines[from].ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
    };
    add(' ', old_lines, first, head);
    add('-', old_lines, head, old_lines.size() - tail);
    add('+', new_lines, head, new_lines.size() - tail);
    add(' ', old_lines, old_lines.size() - tail, old_lines.size() - left_out);
    if (IsUtf8(patch) && patch.find('\0') == std::string::npos) return patch;
  }
  return "";
}

std::string BlobName(std::string_view bytes) {
  const std::string blob = fmt::format("blob {}", bytes.size()).append(1, '\0').append(bytes);
  boost::uuids::detail::sha1 hash;
  hash.process_bytes(blob.data(), blob.size());
  boost::uuids::detail::sha1::digest_type digest;
  hash.get_digest(digest);
  std::string name;
  for (const auto part : digest) name += fmt::format("{:0{}x}", part, 2 * sizeof part);
  return name;
}

// The whole new file, deflated. Each line is a letter for its count of bytes, and then five digits
// of base 85 for every four of them.
std::string BinaryPatch(const std::string& path, std::string_view before, std::string_view after) {
  constexpr std::string_view kDigits =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";
  constexpr size_t kLineBytes = 52;  // A to Z, and a to z
  uLongf size = compressBound(after.size());
  std::vector<Bytef> packed(size + 4);
  if (compress(packed.data(), &size, reinterpret_cast<const Bytef*>(after.data()), after.size()) !=
      Z_OK)
    throw Error("the patch could not be compressed");
  std::string patch =
      fmt::format("diff --git {0} {0}\nindex {1}..{2}\nGIT binary patch\nliteral {3}\n", path,
                  BlobName(before), BlobName(after), after.size());
  for (size_t first = 0; first < size; first += kLineBytes, patch += '\n') {
    const size_t count = std::min<size_t>(kLineBytes, size - first);
    patch += kDigits[kDigits.find('A') + count - 1];
    for (size_t at = first; at < first + count; at += 4) {
      const uint32_t group =
          uint32_t{packed[at]} << 24 | packed[at + 1] << 16 | packed[at + 2] << 8 | packed[at + 3];
      for (uint32_t unit = 85 * 85 * 85 * 85; unit > 0; unit /= 85)
        patch += kDigits[group / unit % 85];
    }
  }
  return patch + '\n';
}

}  // namespace

std::vector<Hunk> HunksOf(std::string_view source, std::vector<Change> changes) {
  std::ranges::stable_sort(changes, {}, &Change::begin);
  std::vector<Hunk> hunks;
  for (auto first = changes.begin(), last = first; first != changes.end(); first = ++last) {
    // Changes that touch one line, or neighbours, are shown together.
    while (last + 1 != changes.end() &&
           std::ranges::count(
               source.substr(0, (last + 1)->begin).substr(std::min(last->end, (last + 1)->begin)),
               '\n') < 2)
      ++last;
    const std::string changed = Applied(source, {first, last + 1});
    const LineList old_lines = Lines(source);
    const LineList new_lines = Lines(changed);
    const auto [head, tail] = SharedEnds(old_lines, new_lines);
    const auto middle = [head = head, tail = tail](const LineList& lines) {
      std::vector<std::string> kept(lines.begin() + static_cast<ptrdiff_t>(head),
                                    lines.end() - static_cast<ptrdiff_t>(tail));
      return Replaced(Join(kept, "\n"), "\r", "");
    };
    Hunk& hunk =
        hunks.emplace_back(Hunk{static_cast<int>(head) + 1, middle(old_lines), middle(new_lines)});
    if (head + tail < old_lines.size()) continue;
    if (head > 0) hunk.line_above = Replaced(old_lines[head - 1], "\r", "");
    if (tail > 0) hunk.line_below = Replaced(old_lines[head], "\r", "");
  }
  return hunks;
}

std::string PatchOf(const fs::path& working_folder, const std::string& path,
                    std::string_view before, std::string_view after) {
  constexpr size_t kLongestByteOrderMark = 3;
  const std::string bytes = ReadFile(working_folder / path);
  const PatchPaths paths = PathsForGit(working_folder, path);
  for (const char* encoding : {"", "UTF-16LE", "UTF-16BE", "CP949", "ISO-8859-1"}) {
    const auto encoded = [&](std::string_view text) {
      return *encoding == 0 ? std::string(text)
                            : FromUtf8(std::string(text), encoding).value_or("");
    };
    // All that may come before the text is a byte order mark.
    const std::string old_text = encoded(before);
    if (old_text.empty() || !bytes.ends_with(old_text) ||
        bytes.size() > old_text.size() + kLongestByteOrderMark)
      continue;
    const std::string patched = bytes.substr(0, bytes.size() - old_text.size()) + encoded(after);
    const std::string diff = UnifiedDiff(NameInHeader(paths.in_diff), bytes, patched);
    return diff.empty() ? BinaryPatch(NameInHeader(paths.in_binary_patch), bytes, patched) : diff;
  }
  throw Error(Quoted(path) + " was changed during the search");
}

}  // namespace sharklab::fix
