#include <algorithm>
#include <map>
#include <sstream>

#include "explain/embedded.h"
#include "explain/fix/phrasebooks/phrasebooks.h"
#include "runner/build/builder.h"
#include "runner/build/cache.h"
#include "runner/cold_executor.h"

namespace sharklab::fix {
namespace {

std::string AskPython(std::string source, const ProgramOptions& options) {
  if (!IsUtf8(source))
    std::ranges::replace_if(
        source, [](char c) { return (c & 0x80) != 0; }, '_');
  // Far more than the longest source needs, so that only a broken interpreter meets them.
  constexpr double kSeconds = 20;
  constexpr int64_t kMemory = 2048 * kMegabyte;
  const BuildRequest request{
      .path = FolderOf({{"outline.py", embedded::kPythonOutline}}) / "outline.py",
      .options = {.language = options.language,
                  .seconds = kSeconds,
                  .memory_bytes = kMemory,
                  .compiler = options.compiler,
                  .warm = false},
      .serve_local_files = false};
  const Outcome outcome =
      ColdExecutor(Build(request, IgnoreProgress)).RunOne({Input::Of(Text{source})}, {});
  if (outcome.verdict != Verdict::kAC)
    throw Error("Python could not parse the program: " + outcome.reason);
  return outcome.out;
}

void AddPythonBlock(Outline& outline, size_t owner) {
  if (owner != kNone) outline.statements[owner].bodies.push_back(outline.blocks.size());
  outline.blocks.push_back({owner});
}

void AddPythonStatement(Outline& outline, const std::string& kind, size_t block, Span span) {
  static const std::map<std::string, Statement::Kind> kKinds = {
      {"plain", Statement::kPlain},           {"jump", Statement::kJump},
      {"branch", Statement::kBranch},         {"loop", Statement::kLoop},
      {"definition", Statement::kDefinition}, {"other", Statement::kOther}};
  outline.blocks[block].statements.push_back(outline.statements.size());
  outline.statements.push_back({kKinds.at(kind), span, block, span});
}

// Python tells of a name each time that it is assigned.
void AddPythonVariable(Outline& outline, std::string_view name, Span scope) {
  const auto named = outline.variables_by_name.find(name);
  const auto has_that_scope = [&](size_t known) {
    return outline.variables[known].scope.first == scope.first;
  };
  if (named != outline.variables_by_name.end() &&
      std::ranges::any_of(named->second, has_that_scope))
    return;
  const std::string_view source = outline.tokens.source();
  if (const size_t at = source.find(name); at != std::string_view::npos)
    outline.AddVariable({.name = source.substr(at, name.size()), .scope = scope});
}

// The lines are those that harness/outline.py describes.
void ReadPythonFacts(Outline& outline, const std::string& text) {
  std::istringstream facts(text);
  for (std::string kind, word; facts >> kind >> word;) {
    if (kind == "block") {
      AddPythonBlock(outline, static_cast<size_t>(std::stol(word)));
      continue;
    }
    size_t begin = 0;
    size_t end = 0;
    facts >> begin >> end;
    const Span span{outline.tokens.At(begin), outline.tokens.At(end)};
    if (kind == "name")
      AddPythonVariable(outline, word, span);
    else
      AddPythonStatement(outline, kind, std::stoul(word), span);
  }
}

// A simple statement, or what stands between a compound one's first word and its colon.
Site SiteOfPythonStatement(const Tokens& tokens, const Statement& statement) {
  const Span head = statement.head;
  if (statement.bodies.empty()) return {Site::kStatement, head};
  return {tokens[head.first].Is("for") ? Site::kValue : Site::kCondition,
          {head.first + 1, head.end}};
}

}  // namespace

void OutlinePython(Outline& outline, const ProgramOptions& options) {
  ReadPythonFacts(outline, AskPython(std::string(outline.tokens.source()), options));
  for (Statement& statement : outline.statements) {
    if (!statement.bodies.empty()) {
      const Block& body = outline.blocks[statement.bodies[0]];
      statement.head.end = outline.statements[body.statements[0]].span.first - 1;
    }
    if (statement.kind != Statement::kDefinition && statement.kind != Statement::kOther)
      outline.sites.push_back(SiteOfPythonStatement(outline.tokens, statement));
  }
}

}  // namespace sharklab::fix
