#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "generators/spec/syntax.h"

namespace sharklab::spec {

// The text of one input, as it is written or read. Writing is strict. Reading passes over blank
// lines and extra spaces.
class Tape {
 public:
  struct Mark {
    size_t at = 0;
    bool in_line = false;
  };

  explicit Tape(const Spec& spec)
      : words_(spec.words), separator_(spec.call ? kCallSeparator : ' ') {}
  Tape(const Spec& spec, std::string_view text) : words_(spec.words), reads_(true), given_(text) {}

  bool reads() const { return reads_; }
  Mark mark() const { return {reads_ ? at_ : text_.size(), in_line_}; }
  void Undo(Mark mark);

  // Before each value, and before a string.
  void Separate(bool joined) {
    if (reads_) return SkipToValue(joined);
    if (in_line_ && !joined) text_ += separator_;
    in_line_ = true;
  }
  // False if the line that is being read goes on.
  bool EndLine();

  void Write(const Item& item, int64_t value);
  void Reserve(size_t more) {
    if (text_.capacity() < text_.size() + more) text_.reserve(2 * text_.size() + more);
  }
  std::string_view WrittenSince(Mark mark) const { return std::string_view(text_).substr(mark.at); }
  std::string TakeText() { return std::move(text_); }

  // Empty, with nothing taken, if what comes next is not of the item's kind. With `open_ended`,
  // more may follow with no space.
  std::optional<int64_t> Read(const Item& item, bool open_ended);
  // The next line is this one's even if it is blank.
  void KeepBlankLine() { keeps_blank_ = true; }
  bool AtEndOfLine() const;
  bool AtEnd() const;
  bool AtSpace() const {
    return at_ == given_.size() || given_[at_] == ' ' || given_[at_] == '\t' || AtEndOfLine();
  }
  // "'x'", or "the end of the line".
  std::string WhatFollows() const;
  size_t LineAt(size_t at) const;

 private:
  void SkipToValue(bool joined);
  std::optional<int64_t> ReadNumber(const Item& item, std::string_view token, bool open_ended);

  const std::vector<std::string>& words_;
  char separator_ = ' ';
  bool reads_ = false;
  std::string text_;
  std::string_view given_;
  size_t at_ = 0;
  bool in_line_ = false;
  bool keeps_blank_ = false;
};

}  // namespace sharklab::spec
