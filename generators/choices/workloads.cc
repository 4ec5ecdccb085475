#include "generators/choices/workloads.h"

#include "generators/choices/classics.h"
#include "generators/text/generator_calls.h"

namespace sharklab::choices {
namespace {

class WorkloadSearch : public Search {
 public:
  WorkloadSearch(std::shared_ptr<Explorer> explorer, SearchOptions options, Origin::Kind kind)
      : explorer_(std::move(explorer)), options_(std::move(options)), kind_(kind) {
    if (options_.sizes) explorer_->Check(*options_.sizes);
  }

  Origin origin() const override { return {kind_, true}; }
  Coverage coverage() const override {
    return {.source = Coverage::kWorkload, .name = options_.workload.value_or("")};
  }

 protected:
  // Of the first input, which is plain, the choices are kept.
  Made Drawn(int worker, uint64_t number, bool plain, bool records = false) const {
    const Settings settings{.plain = plain, .records = records};
    if (!options_.sizes) return explorer_->Largest(worker, options_.seed, number, settings);
    const int size =
        GeneratorCalls{.sizes = *options_.sizes, .cases = options_.cases}.SizeOf(number);
    return explorer_->InProportion(worker, options_.seed, number, options_.sizes->At(size),
                                   settings);
  }

  Text Described(Made made, std::string description) const {
    Text text = Explorer::TextOf(std::move(made), options_.sizes ? options_.sizes->high : 0);
    text.description = std::move(description);
    return text;
  }

  Explorer& explorer() const { return *explorer_; }
  const SearchOptions& options() const { return options_; }

 private:
  virtual Text MakeOne(int worker, uint64_t number) {
    return Described(Drawn(worker, number, true), "");
  }

  Batch Make(int worker, Numbers numbers) override {
    std::vector<Text> texts;
    for (uint64_t i = 0; i < numbers.count; ++i) texts.push_back(MakeOne(worker, numbers[i]));
    return Batch::Of(std::move(texts));
  }

  std::shared_ptr<Explorer> explorer_;
  SearchOptions options_;
  Origin::Kind kind_;
};

// First a plain random input, then the classics, then the others.
class WorstCaseSearch : public WorkloadSearch {
 public:
  using WorkloadSearch::WorkloadSearch;

  uint64_t size() const override { return 1 + (*classics_)->size() + kOtherShapes; }

 private:
  static constexpr uint64_t kOtherShapes = 4;

  Text MakeOne(int worker, uint64_t number) override {
    if (number == 0) return Described(Drawn(worker, 0, true), "a random input");
    const Classics& classics = **classics_;
    if (number <= classics.size()) {
      if (Made made = classics.Make(worker, options().seed, number - 1); made.ok)
        return Described(std::move(made), "an input with " + classics.Description(number - 1));
    }
    if (number + 1 == size() && !options().sizes) {
      if (std::optional<Text> many = explorer().ManyTests(worker, options().seed))
        return Described({.text = std::move(many->text)}, "an input with many small tests");
    }
    return Described(Drawn(worker, number, false), "an input with a random pattern");
  }

  Lazy<std::unique_ptr<Classics>> classics_{[this] {
    std::vector<SiteId> pinned;
    if (options().sizes) pinned = explorer().SitesOf(*options().sizes);
    return std::make_unique<Classics>(explorer().procedure(), explorer().survey(),
                                      Drawn(0, 0, true, true).choices, pinned);
  }};
};

}  // namespace

std::unique_ptr<Search> TypicalCases(std::shared_ptr<Explorer> explorer,
                                     const SearchOptions& options, Origin::Kind kind) {
  return std::make_unique<WorkloadSearch>(std::move(explorer), options, kind);
}

std::unique_ptr<Search> LikelyWorstCases(std::shared_ptr<Explorer> explorer,
                                         const SearchOptions& options, Origin::Kind kind) {
  return std::make_unique<WorstCaseSearch>(std::move(explorer), options, kind);
}

}  // namespace sharklab::choices
