#pragma once

#include <string>
#include <vector>

#include "base/limits.h"
#include "report/terminal.h"

namespace sharklab {

struct ListedItem {
  std::string name;
  std::string description;
};

struct ListedGroup {
  std::string key;  // "solvers", "families", ...
  std::vector<ListedItem> items;
};

struct ListedProblem {
  std::string name;
  std::string number;
  std::string title;
  Limits limits;
  std::vector<ListedGroup> groups;
};

struct ListedLanguage {
  std::string name;
  std::string extensions;
  std::string tool;  // its path; empty if it is not installed
  std::string package;
  bool warm = false;
};

struct Listing {
  std::vector<ListedLanguage> languages;
  std::vector<ListedProblem> problems;
};

std::string ListingText(const Listing& listing, const Style& style);
std::string ListingJson(const Listing& listing);

}  // namespace sharklab
