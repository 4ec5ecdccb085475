#include "report/folder_report.h"

#include <fmt/core.h>

#include "report/json_document.h"
#include "report/table.h"

namespace sharklab {
namespace {

std::string KeptText(const WrittenFiles& files) {
  if (files.kept.empty()) return "";
  return Wrapped("Left as it was, since it is there already: " + Join(files.kept, ", ") + ".");
}

}  // namespace

std::string InitText(const InitResult& result) {
  const bool has_a_reference = !result.references.empty();
  std::vector<std::string> references;
  for (const fs::path reference : result.references)
    references.push_back(Printable(reference.lexically_normal().native()));
  return Printable(result.spec) + "\n" +
         Wrapped(fmt::format(
             "Wrote {}{}. The spec is a guess, so check it against the statement. Then run, in "
             "that "
             "folder: sharklab stress PROGRAM{}",
             Join(result.files.written, " and "),
             has_a_reference ? ", with " + Join(references, " and ") + " as the reference" : "",
             has_a_reference ? "" : " REFERENCE")) +
         KeptText(result.files);
}

std::string InitJson(const InitResult& result) {
  return JsonDocument(
      {{"spec", result.spec}, {"written", result.files.written}, {"kept", result.files.kept}});
}

std::string ReceivedText(const SentProblem& sent, const WrittenFiles& files) {
  std::vector<std::string> facts = {
      Counted(sent.samples.size(), sent.is_interactive ? "dialogue" : "sample")};
  if (sent.seconds) facts.push_back(TimeText(*sent.seconds));
  if (sent.memory_bytes) facts.push_back(MemoryText(*sent.memory_bytes));
  if (!sent.judge.empty()) facts.push_back("the rules of " + sent.judge);
  if (sent.is_interactive) facts.emplace_back("interactive, so it needs an interactor.py");
  return fmt::format("{}: {}\n{}", Printable(files.folder.lexically_normal().native()),
                     Join(facts, ", "), KeptText(files));
}

}  // namespace sharklab
