#pragma once

#include <memory>
#include <string>

#include "core/domain.h"
#include "generators/choices/searches.h"
#include "generators/text/generator_search.h"
#include "generators/text/validators.h"

namespace sharklab {

// A file as the judge would give it: UTF-8, with LF after every line. A finding keeps its bytes.
Text TextOfFile(std::string bytes, const std::string& name);

// What is known of the inputs of a problem that is not built in. Any part may be missing.
struct TextParts {
  std::vector<Generator> generators;
  SizeRange sizes;
  Origin generators_origin;
  Validators validators;
  bool validates_all = false;  // each generated input, and not just a failing one
  std::shared_ptr<choices::Procedure> spec;
  std::shared_ptr<choices::Procedure> backwards;  // a validator
  bool stresses_backwards = false;                // even where there are generators
  std::function<std::vector<std::string>()> samples;
  bool has_tests = false;
  bool are_calls = false;  // so a file may have them as a statement does
};

class TextDomain : public Domain {
 public:
  explicit TextDomain(TextParts parts);

  std::unique_ptr<Search> Generate(const SearchOptions& options) override;
  std::vector<Stream> Streams(const SearchOptions& options) override;
  std::unique_ptr<Mutator> MutatorFor(const SearchOptions& options) override;
  // The whole text is one input.
  void Read(const ByteSource& source, const std::string& name,
            const std::function<void(const Batch&)>& take) override;
  void NeedChanges() override;
  Input Mutate(int worker, Random& random, const Input& input) override;
  std::vector<InputPart> PartsOf(const Input& input) override {
    return parts_.spec ? parts_.spec->PartsOf(input.text()) : std::vector<InputPart>();
  }
  std::optional<Scale> ScaleOf(const Input& input) override;
  Steps Simpler(const Input& input) override;
  Steps Restarts(const Input& failing, uint64_t seed, bool shrunk) override;
  bool AcceptsNonsense() override;
  std::vector<Batch> Splits(const Input& input) override;
  std::optional<std::string> Refusal(const Input& input, const RunOptions& options) override;

  // Of the spec, or else of the validator. Null if there is neither, or the validator yields no
  // input.
  const std::shared_ptr<choices::Explorer>& explorer() const { return exploration_->explorer; }

 private:
  struct Exploration {
    std::shared_ptr<choices::Explorer> explorer;
    std::string why_not;
  };

  Exploration Explore() const;
  std::unique_ptr<Search> FromGenerators(const SearchOptions& options) const;
  void Check(const Batch& inputs, const RunOptions& options,
             std::optional<uint64_t> first_number) const;
  std::unique_ptr<Search> FromExplorer(choices::Aim aim, const SearchOptions& options) const;
  Origin::Kind KindOfDerived() const {
    return parts_.spec ? parts_.spec->origin() : Origin::kValidator;
  }
  // One that is a guess cannot refuse an input from elsewhere.
  bool HasASureSpec() const { return parts_.spec && !Origin{KindOfDerived()}.is_guess(); }
  std::vector<Text> FreshInputs(size_t length, uint64_t seed) const;

  TextParts parts_;
  Lazy<Exploration> exploration_;
};

}  // namespace sharklab
