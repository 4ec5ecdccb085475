#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/values.h"

namespace sharklab {

// One command's words, split into operands and flags. A bad one is an Error that names it.
class Arguments {
 public:
  // `words` starts with the program's name and the command's.
  Arguments(const std::vector<std::string>& words, const std::vector<std::string_view>& flags);

  // Finds the problem that the first operand names. If that is a program, the problem is the
  // current folder, which becomes the first operand. Its sharklab.toml then supplies those of
  // `flags` that were not typed.
  void FindProblem(const std::vector<std::string_view>& flags);
  // The same words, with what the sharklab.toml says now.
  Arguments Reread() const {
    Arguments fresh = *this;
    fresh.FindProblem(flags_);
    return fresh;
  }
  // No problem was named.
  bool is_short() const { return is_short_; }
  // As if it had been typed after that flag, and before any other value of it.
  void TakeLastOperandAs(const std::string& flag);
  // Empty unless the problem is a folder.
  const std::filesystem::path& folder() const { return folder_; }

  // A word that starts this same program from the user's shell.
  const std::string& program() const { return program_; }
  const std::vector<std::string>& operands() const { return operands_; }
  std::optional<std::string> Operand(size_t index) const {
    return index < operands_.size() ? std::optional(operands_[index]) : std::nullopt;
  }

  bool Has(const std::string& flag) const { return values_.contains(flag); }
  std::vector<std::string> Texts(const std::string& flag) const;
  std::optional<std::string> Text(const std::string& flag) const;
  std::optional<uint64_t> Count(const std::string& flag, uint64_t least, uint64_t most) const;
  std::optional<double> Seconds(const std::string& flag) const {
    return Parsed(flag, ParseSeconds);
  }
  // Of several, the first that is a range leads.
  std::optional<SizeRange> Sizes() const;
  std::optional<uint64_t> Cases() const;
  std::optional<uint64_t> Seed() const;
  int Jobs() const;

  // The flag's value, read by one of the functions in values.h.
  template <typename Value>
  std::optional<Value> Parsed(const std::string& flag,
                              Value (*parse)(std::string_view, std::string_view)) const {
    return Has(flag) ? std::optional(parse(flag, *Text(flag))) : std::nullopt;
  }

  // Those of `flags` that were typed, as shell words that each follow a space.
  std::string Repeated(const std::vector<std::string>& flags) const;

  // Throws if any of `flags` was typed, saying that it has no use `when`.
  void Forbid(const std::vector<std::string>& flags, std::string_view when) const;

 private:
  std::string program_;
  std::filesystem::path folder_;
  bool is_short_ = false;
  std::vector<std::string_view> flags_;  // that a sharklab.toml may supply
  std::set<std::string> typed_;
  std::vector<std::string> operands_;
  std::map<std::string, std::vector<std::string>> values_;
};

// A flag's value, split as a shell would.
std::vector<std::string> ShellWords(const std::string& flag, const std::string& text);

}  // namespace sharklab
