#include "problems/problems.h"

#include "base/names.h"
#include "problems/checkers/number_checker.h"
#include "problems/functions.h"
#include "problems/packages/library.h"
#include "problems/packages/settings.h"
#include "problems/packages/working_folder.h"

namespace sharklab {
namespace {

std::vector<std::string> BuiltInNames() {
  std::vector<std::string> names;
  for (const Problem& problem : BuiltInProblems())
    names.insert(names.end(), {problem.name, problem.number});
  names.emplace_back(kCustom);
  return names;
}

Package PackageWithSamples(const fs::path& folder, const CustomParts& parts) {
  Package package = ReadPackage(folder);
  const bool is_a_working_folder = package.is_plain && package.judge.empty();
  const bool lacks_inputs =
      package.tests.empty() && package.generators.empty() && !package.spec && !parts.spec;
  if (parts.samples.empty() && !(is_a_working_folder && (parts.is_unnamed || lacks_inputs))) {
    package.statement = StatementIn(folder);
    return package;
  }
  std::vector<std::string> programs = parts.programs;
  programs.insert(programs.end(), parts.references.begin(), parts.references.end());
  AdoptSamples(package, programs, parts.samples);
  return package;
}

// A judge's own package has its own ways to call a function.
Package WithFunctions(Package package, const CustomParts& parts) {
  if (!package.judge.empty() || parts.interactor) return package;
  std::vector<std::string> programs = parts.references;
  programs.insert(programs.end(), parts.programs.begin(), parts.programs.end());
  for (const PackageSolution& solution :
       parts.references.empty() ? std::span(package.solutions) : std::span<PackageSolution>())
    programs.push_back(solution.source.path);
  package.function = SignatureOfPrograms(programs, parts.entry);
  if (package.function) AdoptExamples(package, *package.function);
  return package;
}

}  // namespace

std::vector<Problem> BuiltInProblems() {
  std::vector<Problem> problems;
  for (const auto make : {BabyShark, TeenShark}) problems.push_back(make());
  return problems;
}

bool IsABuiltInName(const std::string& name) {
  return std::ranges::count(BuiltInNames(), name) > 0;
}

fs::path FolderOfProblem(const std::string& name) {
  if (IsABuiltInName(name)) return {};
  if (fs::is_directory(name)) return name;
  const std::vector<fs::path> found =
      name.empty() ? std::vector<fs::path>() : FindInLibraries(name);
  if (found.size() == 1) return found[0];
  if (found.size() > 1) {
    constexpr size_t kMostShown = 20;
    std::string message = Quoted(name) + " fits " + Counted(found.size(), "problem") +
                          "; give more of the path of one:";
    for (size_t i = 0; i < std::min(found.size(), kMostShown); ++i)
      message += "\n  " + Printable(found[i].native());
    throw Error(message);
  }
  const std::string unknown = UnknownName("problem", name, BuiltInNames()).what();
  if (fs::exists(name))
    throw Error(Quoted(name) +
                " is a file, but the problem comes first, as in: sharklab stress baby " +
                ShellWord(name) + ". For a problem of your own, write custom in place of baby");
  if (unknown.ends_with('?')) throw Error(unknown);
  throw Error(
      unknown +
      (EnvironmentVariable("SHARKLAB_PATH").empty()
           ? ", or name a problem's folder. To find problems by name, set SHARKLAB_PATH to "
             "a library of them"
           : ", or a folder. No library has it; 'sharklab list WORD' searches them") +
      ". For any other problem, go to its samples and run: sharklab stress PROGRAM REFERENCE");
}

Problem OpenProblem(const ProblemRequest& request) {
  if (request.folder.empty()) {
    for (Problem& problem : BuiltInProblems()) {
      if (request.name != problem.name && request.name != problem.number) continue;
      if (const Rules* const rules = request.parts.judge) {
        problem.running.limits.rules = rules;
        problem.running.most_output = rules->most_output.value_or(problem.running.most_output);
        problem.evidence.checker =
            std::make_unique<NumberChecker>(rules->comparison == Rules::Comparison::kBaekjoon);
      }
      return std::move(problem);
    }
    return Assemble(WithFunctions({}, request.parts), request.parts);
  }
  const CustomParts& parts = request.parts;
  Problem problem =
      Assemble(WithFunctions(PackageWithSamples(request.folder, parts), parts), parts);
  if (parts.is_unnamed && problem.shapes.workloads.empty() && !parts.sample) {
    if (problem.draft) throw Error(problem.draft->why_none);
    throw Error("no samples were found for " + Quoted(parts.programs.at(0)) +
                ". Save one in this folder as 1.in, and its answer as 1.out; or describe the input "
                "with --spec FILE");
  }
  if (!problem.evidence.reference && problem.shapes.workloads.empty() &&
      problem.package.solutions.empty() && !request.parts.sample &&
      !fs::exists(request.folder / kSettingsFile)) {
    throw Error(
        Quoted(request.folder.native()) +
        " holds no problem. A problem's folder has sharklab.toml, problem.yaml, problem.xml or "
        "info.toml; or files named correct*, generator* or input.spec; or tests named *.in");
  }
  return problem;
}

}  // namespace sharklab
