#include "cli/arguments.h"

#include <array>
#include <limits>

#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <fmt/core.h>

#include "base/names.h"
#include "base/text.h"
#include "cli/flags.h"
#include "cli/settings.h"
#include "problems/problems.h"
#include "runner/languages/language.h"
#include "runner/machine.h"

namespace sharklab {
namespace {

namespace po = boost::program_options;

// What newcomers type that no likeness of spelling would mend.
constexpr auto kGuesses =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"--brute", "--ref"},
                                                                  {"--naive", "--ref"},
                                                                  {"--reference", "--ref"},
                                                                  {"--generator", "--gen"},
                                                                  {"--worst", "--workload worst"}});

std::vector<po::option> Parse(const std::string& command, const std::vector<std::string>& words,
                              const std::vector<std::string_view>& flags) {
  po::options_description known;
  known.add_options()("help,h", "");
  std::vector<std::string> spellings = {"--help"};
  for (const std::string_view name : flags) {
    spellings.push_back("--" + std::string(name));
    // Values stay text here: the library's own conversions accept -1 and nan.
    if (FlagNamed(name).value.empty()) {
      known.add_options()(std::string(name).c_str(), "");
    } else {
      known.add_options()(std::string(name).c_str(), po::value<std::string>());
    }
  }
  // A guessed prefix would stop working once a new flag shared it.
  const int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
  try {
    return po::command_line_parser(words).options(known).style(style).run().options;
  } catch (const po::unknown_option& error) {
    const std::string word = error.get_option_name();
    const std::string flag = word.substr(0, word.find('='));
    if (flag.starts_with("--") && FindFlag(flag.substr(2)) != nullptr) {
      throw Error(fmt::format("{0} takes no {1}; run it without, or see 'sharklab {0} --help'",
                              command, flag));
    }
    for (const auto& [guess, meant] : kGuesses) {
      if (flag == guess && std::ranges::count(spellings, Words(meant)[0]) > 0)
        throw Error(fmt::format("unknown flag '{}'; did you mean '{}'?", flag, meant));
    }
    if (NearestName(flag, spellings)) throw UnknownName("flag", flag, spellings);
    throw Error(
        fmt::format("unknown flag {}; 'sharklab {} --help' lists them", Quoted(flag), command));
  } catch (const po::error& error) {
    throw Error(error.what());
  }
}

bool NamesAProgram(const std::string& word, bool has_a_language) {
  if (fs::is_directory(word)) return false;
  const bool is_a_source = LanguageOfFile(word) != nullptr;
  if (is_a_source && !fs::exists(word)) throw Error(Quoted(word) + " does not exist");
  return is_a_source || (has_a_language && fs::is_regular_file(word) && !IsABuiltInName(word));
}

}  // namespace

Arguments::Arguments(const std::vector<std::string>& words,
                     const std::vector<std::string_view>& flags)
    : program_(words[0]) {
  for (const po::option& option : Parse(words[1], {words.begin() + 2, words.end()}, flags)) {
    if (option.string_key.empty()) {
      operands_.push_back(option.value.at(0));
      continue;
    }
    const std::string& name = option.string_key;
    if (name != "help" && Has(name) && !FlagNamed(name).repeats) {
      throw Error(fmt::format("--{} is given twice", name));
    }
    typed_.insert(name);
    std::vector<std::string>& values = values_[name];
    if (option.value.empty()) continue;
    // The library would take the next flag as the value.
    const bool took_a_flag = option.original_tokens.size() > 1 &&
                             option.value[0].starts_with("--") && FlagNamed(name).value != "WORDS";
    if (took_a_flag || (option.value[0].empty() && name != "flags")) {
      throw Error(fmt::format("--{0} needs a value: --{0} {1}", name, FlagNamed(name).value));
    }
    values.push_back(option.value[0]);
  }
}

void Arguments::FindProblem(const std::vector<std::string_view>& flags) {
  std::erase_if(values_, [&](const auto& flag) { return !typed_.contains(flag.first); });
  flags_ = flags;
  if (NamesAProgram(operands_.at(0), Has("lang"))) {
    is_short_ = true;
    operands_.insert(operands_.begin(), ".");
  }
  if ((folder_ = FolderOfProblem(operands_.at(0))).empty()) return;
  for (auto& [flag, values] : FlagsInFolder(folder_, typed_)) {
    if (std::ranges::count(flags, flag) > 0) values_[flag] = std::move(values);
  }
}

void Arguments::TakeLastOperandAs(const std::string& flag) {
  std::vector<std::string>& values = values_[flag];
  if (typed_.insert(flag).second) values.clear();
  values.insert(values.begin(), operands_.back());
  operands_.pop_back();
}

std::vector<std::string> Arguments::Texts(const std::string& flag) const {
  return Has(flag) ? values_.at(flag) : std::vector<std::string>();
}

std::optional<std::string> Arguments::Text(const std::string& flag) const {
  return Has(flag) ? std::optional(values_.at(flag).at(0)) : std::nullopt;
}

std::optional<uint64_t> Arguments::Count(const std::string& flag, uint64_t least,
                                         uint64_t most) const {
  return Has(flag) ? std::optional(ParseCount(flag, *Text(flag), least, most)) : std::nullopt;
}

std::vector<std::string> ShellWords(const std::string& flag, const std::string& text) {
  try {
    return po::split_unix(text);
  } catch (const std::exception&) {
    throw Error(fmt::format("--{} has a stray backslash in {}", flag, Quoted(text)));
  }
}

std::optional<SizeRange> Arguments::Sizes() const {
  std::vector<SizeRange> all;
  for (const std::string& text : Texts("size")) {
    const SizeRange one = ParseSizes("size", text);
    if (!all.empty() && (one.name.empty() || all[0].name.empty()))
      throw Error("--size is given twice, so each needs a name, as in --size n=100 --size q=10");
    if (std::ranges::count(all, one.name, &SizeRange::name) > 0)
      throw Error("--size is given twice for " + Quoted(one.name));
    all.push_back(one);
  }
  if (all.empty()) return std::nullopt;
  std::stable_partition(all.begin(), all.end(),
                        [](const SizeRange& one) { return one.low < one.high; });
  SizeRange sizes = all[0];
  sizes.others.assign(all.begin() + 1, all.end());
  return sizes;
}

std::optional<uint64_t> Arguments::Cases() const {
  return Count("cases", 0, 1'000'000'000'000'000);
}

std::optional<uint64_t> Arguments::Seed() const {
  return Count("seed", 0, std::numeric_limits<uint64_t>::max());
}

int Arguments::Jobs() const {
  return AffordableJobs(static_cast<int>(Count("jobs", 1, 1024).value_or(1024)));
}

std::string Arguments::Repeated(const std::vector<std::string>& flags) const {
  std::string words;
  for (const std::string& flag : flags) {
    if (!typed_.contains(flag)) continue;
    if (Texts(flag).empty()) words += " --" + flag;
    for (const std::string& value : Texts(flag))
      words += " --" + flag + (value.starts_with('-') ? "=" : " ") + ShellWord(value);
  }
  return words;
}

void Arguments::Forbid(const std::vector<std::string>& flags, std::string_view when) const {
  for (const std::string& flag : flags) {
    if (typed_.contains(flag)) throw Error(fmt::format("--{} has no use {}", flag, when));
  }
}

}  // namespace sharklab
