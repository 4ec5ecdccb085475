#include "boards/line_reader.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include <fmt/core.h>

#include "base/encoding.h"
#include "base/error.h"
#include "base/text.h"

namespace sharklab {
namespace {

constexpr size_t kBlock = 1 << 16;
constexpr size_t kFirstBlock = 1 << 10;

}  // namespace

LineReader::LineReader(ByteSource source, std::string name)
    : source_(Utf8Source(std::move(source), name)),
      name_(std::move(name)),
      buffer_(kFirstBlock + kSlack) {}

std::optional<std::string_view> LineReader::NextLine() {
  if (std::exchange(after_carriage_return_, false) && (begin_ < end_ || Refill()) &&
      buffer_[begin_] == '\n') {
    ++begin_;
  }
  size_t length = 0;
  do {
    const std::string_view text = Buffered();
    while (length < text.size() && text[length] != '\n' && text[length] != '\r') {
      const auto byte = static_cast<unsigned char>(text[length++]);
      // Tab, vertical tab and form feed are spaces; Ctrl-Z ends some DOS files.
      if (byte < '\t' || (byte > '\r' && byte < ' ' && byte != 0x1A)) {
        Fail(line_number_ + 1, fmt::format("binary data (byte 0x{:02x}), not text", byte));
      }
    }
    if (length > kLongestLine) {
      Fail(line_number_ + 1, fmt::format("the line is longer than {} bytes", kLongestLine));
    }
    if (length < text.size()) {
      after_carriage_return_ = text[length] == '\r';
      break;
    }
  } while (Refill());
  if (begin_ == end_) return std::nullopt;
  const std::string_view line = Buffered().substr(0, length);
  begin_ = std::min(end_, begin_ + length + 1);
  ++line_number_;
  return line;
}

void LineReader::Skip(size_t bytes, int lines) {
  begin_ += bytes;
  line_number_ += lines;
  after_carriage_return_ = false;
}

bool LineReader::TopUp() {
  if (!got_whole_block_ || end_ - begin_ >= kFirstBlock || Buffered().ends_with('\n')) return false;
  try {
    return Refill();
  } catch (const Error&) {
    // The lines at hand come first. The last of them meets the fault again.
    return false;
  }
}

void LineReader::Fail(uint64_t line, std::string_view cause) const {
  const std::string place = line == 0 ? name_ : fmt::format("{}:{}", name_, line);
  const std::string one_line = Quoted(place, std::string_view::npos);
  throw Error(fmt::format("{}: {}", one_line.substr(1, one_line.size() - 2), cause));
}

bool LineReader::Refill() {
  if (ended_) return false;
  std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
  end_ -= std::exchange(begin_, 0);
  // Small inputs, the usual kind, never pay for a large buffer.
  const size_t block = line_number_ < 64 ? kFirstBlock : kBlock;
  buffer_.resize(std::max(buffer_.size(), end_ + block + kSlack));
  const size_t count = source_(buffer_.data() + end_, block);
  end_ += count;
  ended_ = count == 0;
  got_whole_block_ = count == block;
  return !ended_;
}

}  // namespace sharklab
