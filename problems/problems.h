#pragma once

#include <span>

#include "core/problem.h"
#include "problems/assemble.h"

// From a name to a Problem.
namespace sharklab {

// Each is in the file of its name.
Problem BabyShark();
Problem TeenShark();

std::vector<Problem> BuiltInProblems();

// Of a built-in problem, or `custom`.
bool IsABuiltInName(const std::string& name);

// The folder that `name` is, or that a library has under it. Empty for a built-in problem, and for
// `custom`.
fs::path FolderOfProblem(const std::string& name);

struct ProblemRequest {
  std::string name;  // or number
  fs::path folder;   // as FolderOfProblem gives it
  CustomParts parts;
};

Problem OpenProblem(const ProblemRequest& request);

}  // namespace sharklab
