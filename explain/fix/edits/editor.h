#pragma once

#include <map>

#include <fmt/core.h>

#include "explain/fix/edits/edit_list.h"

namespace sharklab::fix {

// A program as the kinds of edit see it.
struct Code {
  const Phrasebook& book;
  const Outline& outline;
  const Clues& clues;
};

// A place for a new statement.
struct Slot {
  const Statement* neighbour = nullptr;
  bool after = false;
};

// What every kind of edit works with. It writes in the program's own language and layout.
class Editor {
 public:
  Editor(const Code& code, EditList& edits);

  const Phrasebook& book;
  const Forms& forms;
  const Outline& outline;
  const Tokens& tokens;
  const Clues& clues;
  bool guesses = false;  // so that each edit that is added is marked as a guess

  template <typename... Parts>
  std::string Written(Form form, const Parts&... parts) const {
    return fmt::format(fmt::runtime(Shortened(form)), parts...);
  }
  // A form without the prefixes that this program has no need of.
  std::string Shortened(Form form) const;
  // The text, in brackets if an operator that binds so tightly would otherwise split it.
  std::string Operand(Span span, int level) const;

  Change ChangeOf(Span span, std::string_view text) const;
  // It gets alternatives if all of its changes lie in sites that can hold a choice.
  Edit EditOf(std::vector<Change> changes, int cost, Edit::Purpose purpose = Edit::kAny) const;
  Edit Inserted(Slot slot, std::string_view statement, int cost) const;
  Edit Dropped(const Statement& statement, int cost) const;
  // The one that holds those tokens; or null.
  const Site* SiteOf(Span span) const;
  // Whether statements may be put there.
  bool Takes(Slot slot) const;
  Slot StartOf(const Block& block) const;
  Slot EndOf(const Block& block) const;

  void Add(Edit edit);
  void Replace(Span span, std::string_view text, int cost, Edit::Purpose purpose = Edit::kAny);
  // {0} is the text that is replaced. Does nothing if the form is empty.
  template <typename... Parts>
  void Rewrite(Span span, int cost, Form form, const Parts&... more) {
    if (!form.empty()) Replace(span, Written(form, tokens.TextOf(span), more...), cost);
  }
  // `code` has no terminator.
  void Insert(Slot slot, std::string_view code, int cost);
  void CheckTime() const { edits_.CheckTime(); }

 private:
  size_t LineStart(size_t byte) const;
  size_t LineEnd(size_t byte) const;
  bool StartsItsLine(Span span) const;
  bool EndsItsLine(Span span) const;
  // With the newlines and tabs of a form made to suit the line that holds that byte.
  std::string LaidOut(std::string_view text, size_t byte) const;

  std::string_view source_;
  std::string_view newline_;
  std::string_view indent_;  // one level of it
  std::vector<std::string_view> needless_prefixes_;
  std::map<size_t, const Site*> sites_by_start_;  // in bytes
  EditList& edits_;
};

}  // namespace sharklab::fix
