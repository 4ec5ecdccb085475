#include "explain/fix/candidates.h"

#include <algorithm>

#include <fmt/core.h>

#include "explain/fix/schemata.h"
#include "runner/build/local_files.h"
#include "runner/subject.h"

namespace sharklab::fix {
namespace {

// The lines of the program that the compiler has found fault with.
std::set<int> FaultyLines(std::string_view messages, const std::string& name) {
  std::set<int> lines;
  for (const std::string_view line : Lines(messages)) {
    const size_t at = line.find(name + ":");
    if (at != 0 || Contains(line, "warning: ") || Contains(line, "note: ")) continue;
    if (const int number = std::atoi(std::string(line.substr(name.size() + 1, 10)).c_str()))
      lines.insert(number);
  }
  return lines;
}

// An edit that may leave a variable unset, or code out of reach, is blamed on a line elsewhere.
bool MayBreakOtherLines(const Outline& outline, const Edit& edit) {
  return std::ranges::any_of(edit.alternatives, [&](const Alternative& one) {
    if (one.site == kNone || one.text.empty()) return true;
    const Token& first = outline.tokens[outline.sites[one.site].span.first];
    return outline.sites[one.site].kind == Site::kStatement && !one.text.starts_with(first.text);
  });
}

// Saves a build for each of them.
void DropMalformed(const FaultyProgram& faulty, const Outline& outline, Edits& edits) {
  std::string statements;
  std::vector<const Edit*> owners;
  for (const Edit* edit : edits) {
    for (const Alternative& one : edit->alternatives) {
      const bool is_value = one.site != kNone && outline.sites[one.site].kind != Site::kStatement;
      statements += (is_value ? "(" + one.text + ")" : one.text) + '\0';
      owners.push_back(edit);
    }
  }
  const Subject sieve = faulty.Build(std::string(faulty.book.harness.sieve), true);
  if (!sieve.executor) return;
  const Outcome outcome = sieve.executor->RunOne({Input::Of(Text{statements})}, {.cold = true});
  for (const std::string_view word : Words(outcome.out)) {
    if (const size_t number = NumberIn<size_t>(word).value_or(kNone); number < owners.size())
      std::erase(edits, owners[number]);
  }
}

// After a build of `edits` has failed, takes out what the compiler blames, or else guesses. False
// if nothing is left to take out.
bool DropBlamed(const Outline& outline, const Schemata& schemata, const std::set<int>& lines,
                std::vector<const Edit*>& edits, std::set<size_t>& left_alone) {
  const std::vector<const Edit*> built = edits;
  for (const int line : lines) {
    if (schemata.edits.contains(line)) std::erase(edits, built[schemata.edits.at(line)]);
  }
  if (edits.size() < built.size()) return true;
  // A site's own line is also blamed for an alternative of another type, so sites come second.
  const size_t sites = left_alone.size();
  for (const int line : lines) {
    if (schemata.sites.contains(line)) left_alone.insert(schemata.sites.at(line));
  }
  if (left_alone.size() > sites) return true;
  if (edits.empty()) return false;
  const auto changes_a_jump = [&](const Edit* edit) {
    return MayBreakOtherLines(outline, *edit) &&
           std::ranges::any_of(edit->alternatives, [&](const Alternative& one) {
             return one.site != kNone &&
                    outline.tokens[outline.sites[one.site].span.first].Is("return break continue");
           });
  };
  if (std::erase_if(edits, changes_a_jump) > 0) return true;
  const auto is_risky = [&](const Edit* edit) { return MayBreakOtherLines(outline, *edit); };
  if (std::erase_if(edits, is_risky) == 0) edits.resize(edits.size() / 2);
  return true;
}

}  // namespace

bool UsesAnyOf(const Edit& edit, const std::set<size_t>& sites) {
  return std::ranges::any_of(edit.alternatives,
                             [&](const Alternative& one) { return sites.contains(one.site); });
}

Candidates::Candidates(const FaultyProgram& faulty, Edits edits, std::shared_ptr<Executor> executor,
                       bool together)
    : faulty_(faulty),
      edits_(std::move(edits)),
      executor_(std::move(executor)),
      together_(together) {
  const Program& program = *executor_->program();
  for (int worker = 0; worker < faulty.jobs && !program.host_command.empty(); ++worker)
    hosts_.push_back(std::make_unique<WarmHost>(program));
}

std::shared_ptr<Candidates> Candidates::Together(const FaultyProgram& faulty,
                                                 const Outline& outline, Edits edits,
                                                 std::set<size_t>& left_alone) {
  // Two or three usually do. Past this many, a build for each edit is the better use of the time.
  constexpr int kMostBuilds = 8;
  const Harness& harness = faulty.book.harness;
  if (!harness.sieve.empty() && !faulty.program().in_dialogue)
    DropMalformed(faulty, outline, edits);
  for (int build = 0; build < kMostBuilds; ++build) {
    std::erase_if(edits, [&](const Edit* edit) { return UsesAnyOf(*edit, left_alone); });
    const Schemata schemata = harness.selection == Selection::kSource
                                  ? Schemata{std::string(harness.text)}
                                  : SchemataOf(outline, harness, edits, left_alone);
    const Subject subject = faulty.Build(schemata.text, true);
    if (subject.executor)
      return std::make_shared<Candidates>(faulty, std::move(edits), subject.executor, true);
    const std::set<int> lines = FaultyLines(subject.compile_error->messages, faulty.program().name);
    if (!DropBlamed(outline, schemata, lines, edits, left_alone)) break;
  }
  return nullptr;
}

std::shared_ptr<Candidates> Candidates::Alone(const FaultyProgram& faulty, const Edit& edit) {
  const Subject subject = faulty.Build(Applied(faulty.text, edit.changes), true);
  if (!subject.executor) return nullptr;
  return std::make_shared<Candidates>(faulty, Edits{&edit}, subject.executor, false);
}

std::string Candidates::SourceOf(int64_t edit) const {
  const Program& program = faulty_.program();
  std::string text =
      edit == kOriginal ? faulty_.text : Applied(faulty_.text, edits_[edit]->changes);
  if (program.serves_local_files)
    text = RedirectLocalFiles(text, *LanguageNamed(program.language).syntax, {true, "/dev/stdout"})
               .source;
  if (!IsUtf8(text))
    std::ranges::replace_if(
        text, [](char c) { return (c & 0x80) != 0; }, '_');
  return text + program.epilogue.value_or("");
}

Job Candidates::JobOf(int64_t edit, const Input& input, uint64_t fuel) const {
  const Selection selection = faulty_.book.harness.selection;
  if (!together_) return {input};
  if (selection == Selection::kSource) return {input, {std::to_string(fuel), SourceOf(edit)}};
  if (selection == Selection::kInput && !faulty_.program().in_dialogue)
    return {Input::Of(Text{fmt::format("\1{} {} {}", edit + 1, fuel, input.text())})};
  return {input, {std::to_string(edit + 1), std::to_string(fuel)}};
}

Outcome Candidates::Run(int worker, int64_t edit, const Input& input, uint64_t fuel,
                        double seconds) {
  const Job job = JobOf(edit, input, fuel);
  // A host gives a case half of the time that it is told.
  WarmBatch batch = hosts_.empty() ? WarmBatch() : hosts_[worker]->Run({&job, 1}, 2 * seconds);
  if (!batch.outcomes.empty()) return std::move(batch.outcomes[0]);
  if (hosts_.empty() || batch.loss == WarmBatch::Loss::kLeftFiles)
    return executor_->RunOne(job, {.worker = worker, .cutoff = seconds, .cold = true});
  return {.verdict = batch.timed_out ? Verdict::kTLE : Verdict::kRE};
}

}  // namespace sharklab::fix
