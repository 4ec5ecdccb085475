#include "cli/settings.h"

#include "base/names.h"
#include "cli/flags.h"
#include "core/rules.h"
#include "core/values.h"
#include "problems/packages/package.h"
#include "problems/packages/settings.h"

namespace sharklab {
namespace {

using FlagNames = std::vector<std::string>;

// None that says where to write: a problem's folder may be a stranger's.
const FlagNames kSettable = {"cases",
                             "checker",
                             "cold",
                             "compiler",
                             "convention",
                             "duration",
                             "exact",
                             "fix",
                             "fix-time",
                             "flags",
                             "gen",
                             "gen-args",
                             "ignore-case",
                             "interactor",
                             "jobs",
                             "judge",
                             "lang",
                             "memory-limit",
                             "no-probe",
                             "no-suite",
                             "ref",
                             "sanitize",
                             "seed",
                             "size",
                             "spec",
                             "time-limit",
                             "tolerance",
                             "until-failure",
                             "validator",
                             "base-memory-limit",
                             "base-time-limit",
                             "draft",
                             "entry",
                             "any-order",
                             "samples"};

// Typing one of a group sets the file's whole group aside.
const std::vector<FlagNames> kGroups = {{"checker", "exact", "tolerance", "ignore-case"},
                                        {"cases", "duration"}};

std::vector<std::string> CheckedValues(const Setting& setting, const fs::path& folder) {
  if (std::ranges::count(kSettable, setting.flag) == 0)
    throw UnknownName("key", setting.flag, kSettable);
  const Flag& flag = FlagNamed(setting.flag);
  std::vector<std::string> values = setting.values;
  if (flag.value == "WORDS") return {Join(values, " ")};
  if (values.empty() || (values.size() > 1 && !flag.repeats))
    throw Error(setting.flag + " takes one value");
  for (std::string& value : values) {
    if (flag.value.empty() && value != "true" && value != "false")
      throw Error(setting.flag + " must be true or false");
    if (flag.value == "TIME") ParseSeconds(flag.name, value);
    if (flag.value == "SIZE") ParseBytes(flag.name, value);
    if (flag.value == "EPS") ParseTolerance(flag.name, value);
    if (flag.name == "judge") RulesNamed(value);
    if (flag.name == "size") ParseSizes(flag.name, value);
    if (flag.value.size() == 1) ParseCount(flag.name, value, 0, UINT64_MAX);
    if (flag.value != "FILE") continue;
    if (!fs::exists(value = (folder / Replaced(value, "\\", "/")).lexically_normal()))
      throw Error(Quoted(value) + " does not exist");
  }
  return values;
}

}  // namespace

std::map<std::string, std::vector<std::string>> FlagsInFolder(const fs::path& folder,
                                                              const std::set<std::string>& typed) {
  std::set<std::string> replaced = typed;
  for (const FlagNames& group : kGroups) {
    if (std::ranges::any_of(group, [&](const std::string& flag) { return typed.contains(flag); }))
      replaced.insert(group.begin(), group.end());
  }
  if (typed.contains("gen")) replaced.insert({"gen-args", "size"});
  if (typed.contains("spec")) replaced.insert("draft");
  std::map<std::string, std::vector<std::string>> flags;
  for (const Setting& setting : ReadSettings(folder).flags) {
    try {
      const std::vector<std::string> values = CheckedValues(setting, folder);
      const bool switched_off = FlagNamed(setting.flag).value.empty() && values[0] == "false";
      if (!replaced.contains(setting.flag) && !switched_off) flags[setting.flag] = values;
    } catch (const Error& error) {
      throw ErrorAt(folder / kSettingsFile, setting.line, error.what());
    }
  }
  return flags;
}

}  // namespace sharklab
