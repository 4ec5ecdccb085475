#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <unordered_set>

#include "stress/case_source.h"
#include "stress/custom/checker.h"
#include "stress/custom/generator_calls.h"
#include "stress/custom/helper.h"
#include "stress/custom/output_match.h"

namespace sharklab {

// The most that one input or output may hold.
inline constexpr size_t kMostCustomBytes = size_t{128} << 20;

// A helper is null if the user gave none; a call that needs it must then not be made.
struct CustomParts {
  std::unique_ptr<Helper> generator;
  std::unique_ptr<Helper> reference;
  std::unique_ptr<Helper> validator;
  std::unique_ptr<Checker> checker;
  GeneratorCalls calls;
  MatchRule rule;
  std::vector<Case> probes;  // inputs for BuildRequest::probes
};

// Any problem, from a user's own programs.
class CustomCases : public CaseSource {
 public:
  explicit CustomCases(CustomParts parts) : parts_(std::move(parts)) {}

  const std::vector<Case>& probes() const { return parts_.probes; }
  bool has_reference() const { return parts_.reference != nullptr; }

  // Of the cases generated so far.
  int largest_size() const { return largest_size_; }

  // Fewer than `count` if they would not fit in memory.
  std::vector<Case> OfOneSize(int size, size_t count);
  // Throws if there is a validator and it objects.
  void Validate(const std::string& input, const std::string& origin);

  std::vector<Case> Generate(int worker, std::span<const uint64_t> numbers) override;
  void Confirm(uint64_t number, const Case& quick) override;
  std::vector<std::string> SmallerStarts(const std::string& found) override;
  std::vector<std::string> Simpler(const std::string& input) override;
  bool ListsEveryStep(const std::string& input) override;
  std::optional<Case> Complete(int worker, const std::string& input) override;
  std::string ReferenceAnswer(const std::string& input) override;
  std::optional<std::string> Objection(int worker, const Case& given,
                                       std::string_view output) override;
  Divergence FirstDifference(std::string_view expected, std::string_view actual) override;
  std::vector<std::string> Notes() override;

 private:
  std::vector<std::string> Inputs(int worker, std::span<const Job> calls) const;
  std::vector<Case> Cases(int worker, std::span<const Job> calls);
  Error Invalid(const Outcome& outcome, const std::string& origin) const;

  CustomParts parts_;
  bool ignores_its_seed_ = false;
  std::mutex mutex_;
  bool any_answer_ = false;
  int largest_size_ = 0;
  size_t sampled_ = 0;
  std::unordered_set<uint64_t> distinct_;  // hashes of the sampled inputs
};

}  // namespace sharklab
