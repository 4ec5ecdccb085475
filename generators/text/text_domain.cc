#include "generators/text/text_domain.h"

#include <algorithm>

#include "base/clock.h"
#include "base/encoding.h"
#include "base/json_values.h"
#include "core/finding_name.h"
#include "core/problem.h"
#include "generators/choices/scaling.h"
#include "generators/choices/workloads.h"
#include "generators/text/many_tests.h"
#include "generators/text/text_mutation.h"
#include "generators/text/text_mutator.h"
#include "generators/text/text_steps.h"

namespace sharklab {
namespace {

using choices::Aim;

// Proposes nothing, and says why.
class NoSearch : public Search {
 public:
  explicit NoSearch(std::string cause) : cause_(std::move(cause)) {}
  uint64_t size() const override { return 0; }
  Coverage coverage() const override {
    return {.notes = {note::Skipped{note::Skipped::kDerivedInputs, cause_}}};
  }

 private:
  Batch Make(int /*worker*/, Numbers /*numbers*/) override { return {}; }

  std::string cause_;
};

}  // namespace

Text TextOfFile(std::string bytes, const std::string& name) {
  if (!OwnerOfFinding(name, bytes)) {
    bytes = WithLfEndings(ReadText(BytesOfText(bytes), name, kMostTextBytes));
    if (!bytes.empty() && !bytes.ends_with('\n')) bytes += '\n';
  }
  return {std::move(bytes), Quoted(name)};
}

TextDomain::TextDomain(TextParts parts)
    : parts_(std::move(parts)), exploration_([this] { return Explore(); }) {}

TextDomain::Exploration TextDomain::Explore() const {
  if (parts_.spec)
    return {std::make_shared<choices::Explorer>(parts_.spec, std::vector<std::string>())};
  if (!parts_.backwards) return {};
  try {
    return {std::make_shared<choices::Explorer>(parts_.backwards, parts_.samples())};
  } catch (const Error& error) {
    return {nullptr, error.what()};
  }
}

std::unique_ptr<Search> TextDomain::Generate(const SearchOptions& options) {
  if (options.family || options.exhaustive)
    throw Error(std::string(options.family ? "--family" : "--exhaustive") +
                " is for the built-in problems");
  SearchOptions own = options;
  if (own.sizes && own.sizes->high == 0) own.sizes.reset();
  const bool wants_the_largest =
      options.workload == kWorstWorkload || options.workload == kTypicalWorkload;
  const bool generator_will_do =
      parts_.sizes.high > 0 || (!own.sizes && !(wants_the_largest && explorer()));
  if (!parts_.spec && !parts_.generators.empty() && generator_will_do)
    return FromGenerators(options);
  if (explorer() && options.workload == kWorstWorkload)
    return LikelyWorstCases(explorer(), own, KindOfDerived());
  if (explorer() && options.workload) return TypicalCases(explorer(), own, KindOfDerived());
  if (explorer()) return FromExplorer(Aim::kVaried, own);
  throw Error((exploration_->why_not.empty() ? "this problem has no inputs of its own"
                                             : exploration_->why_not) +
              ": add --spec FILE, which describes the input in a few lines, or --gen FILE, a "
              "program that prints one input for the seed in its first argument. The usual flags "
              "are --spec FILE --ref FILE");
}

std::vector<Stream> TextDomain::Streams(const SearchOptions& options) {
  if (options.family || options.exhaustive) Generate(options);
  if (options.sizes && parts_.sizes.high == 0) return {{Generate(options)}};
  std::vector<Stream> streams;
  if (!parts_.generators.empty()) streams.push_back({FromGenerators(options)});
  const bool derives =
      parts_.spec || (parts_.backwards && (streams.empty() || parts_.stresses_backwards));
  // This throws, and says what to add.
  if (streams.empty() && !parts_.has_tests && !explorer()) Generate(options);
  if (!derives) return streams;
  if (!explorer()) {
    streams.push_back({std::make_shared<NoSearch>(exploration_->why_not), "", 0});
    return streams;
  }
  // The turns take about as long as their shares say. Generators take some from each of the others.
  const bool alone = streams.empty();
  const double share = alone ? 1 : 0.7;
  const std::string kind = alone && parts_.spec ? "" : "derived ";
  if (!alone) streams[0].share = 1 - share;
  streams.push_back(
      {FromExplorer(Aim::kSmall, options), kind + "case", 0.3 * share, alone ? 2048U : 1024U});
  streams.push_back(
      {FromExplorer(Aim::kMedium, options), "medium " + kind + "case", 0.1 * share, 32});
  streams.push_back(
      {FromExplorer(Aim::kWorstFirst, options), "large " + kind + "case", 0.4 * share, 6});
  return streams;
}

std::unique_ptr<Mutator> TextDomain::MutatorFor(const SearchOptions& options) {
  // Without a spec or a validator, only a generator knows what is legal.
  const bool generates = !parts_.generators.empty() && !parts_.generators_origin.is_guess();
  if (!parts_.spec && (parts_.validators.helpers.empty() || (!generates && !explorer())))
    return nullptr;
  return TextMutatorOf(
      {.explorer = [this] { return explorer(); },
       .generated = generates ? FromGenerators(options) : nullptr,
       .is_legal = [this](const Input& input, int worker) { return IsLegal(input, {worker}); },
       .origin = {KindOfDerived()},
       .seed = options.seed,
       .literals = options.literals});
}

std::unique_ptr<Search> TextDomain::FromExplorer(Aim aim, const SearchOptions& options) const {
  return SearchOf(explorer(), aim, options, KindOfDerived());
}

std::unique_ptr<Search> TextDomain::FromGenerators(const SearchOptions& options) const {
  GeneratorSearch::Check check;
  if (parts_.validates_all) check = std::bind_front(&TextDomain::Check, this);
  std::vector<std::unique_ptr<Search>> searches;
  for (const Generator& generator : parts_.generators) {
    const GeneratorCalls calls{options.seed, generator.words, options.sizes.value_or(parts_.sizes),
                               options.cases};
    searches.push_back(
        std::make_unique<GeneratorSearch>(generator, calls, parts_.generators_origin, check));
  }
  return InTurn(std::move(searches));
}

void TextDomain::Check(const Batch& inputs, const RunOptions& options,
                       std::optional<uint64_t> first_number) const {
  for (size_t i = 0; i < inputs.size() && HasASureSpec(); ++i) {
    const Text& input = inputs.As<Text>()[i];
    const choices::Made read =
        input.derived ? choices::Made{.ok = true} : parts_.spec->Read(options.worker, input.text);
    if (!read.ok)
      throw HelperFault(
          inputs[i].Describe() + " does not fit " + parts_.spec->name() + ": " + read.failure,
          Verdict::kRE, i);
  }
  parts_.validators.Check(inputs, options, first_number);
}

void TextDomain::Read(const ByteSource& source, const std::string& name,
                      const std::function<void(const Batch&)>& take) {
  Text text = TextOfFile(ReadAll(source, name, kMostTextBytes), name);
  if (parts_.are_calls) text.text = AsJsonLines(std::move(text.text));
  const Batch input(Input::Of(std::move(text)));
  if (parts_.validates_all || parts_.spec) Check(input, {}, std::nullopt);
  take(input);
}

void TextDomain::NeedChanges() {
  // This throws, and says what to add.
  if (parts_.generators.empty() && parts_.validators.helpers.empty()) Generate({});
}

Input TextDomain::Mutate(int worker, Random& random, const Input& input) {
  // The rest of the time a generator starts afresh, which gets a hunt off a plateau.
  constexpr int kPercentChanged = 80;
  constexpr int kPercentOfTheSameSize = 75;
  constexpr int kTriesAtText = 3;
  // Not a case that would run cold as well.
  constexpr uint64_t kWarmNumber = 4097;
  const Origin derived{KindOfDerived(), true};
  if (explorer() && (parts_.generators.empty() || random.Percent(kPercentChanged))) {
    const Input changed = Input::Of(explorer()->Mutated(worker, random, input.As<Text>()));
    return IsLegal(changed, {worker}) ? changed.From(derived) : input;
  }
  // Without a validator, only the generator knows what is legal.
  const int tries = parts_.validators.helpers.empty() ? 0 : kTriesAtText;
  for (int tried = 0; tried < tries && random.Percent(kPercentChanged); ++tried) {
    const Input changed =
        Input::Of(Text{MutatedText(random, input.As<Text>().text), "", input.size()});
    if (IsLegal(changed, {worker})) return changed.From(derived);
  }
  if (parts_.generators.empty()) return input;
  const int size = random.Percent(kPercentOfTheSameSize) && input.As<Text>().size > 0
                       ? input.size()
                       : random.Between(parts_.sizes.low, parts_.sizes.high);
  const uint64_t number = kWarmNumber + random.Below(std::ssize(parts_.generators));
  return FromGenerators({.seed = random.Next(), .sizes = SizeRange{size, size}})
      ->Propose(worker, {number})[0];
}

std::optional<Scale> TextDomain::ScaleOf(const Input& input) {
  return explorer() ? choices::ScaleOf(explorer(), input) : std::nullopt;
}

Steps TextDomain::Simpler(const Input& input) {
  if (std::optional<Steps> steps =
          explorer() ? explorer()->Simpler(input.As<Text>()) : std::nullopt)
    return *steps;
  if (!parts_.validators.helpers.empty()) return SimplerTexts(input);
  return {.incomplete = parts_.spec ? note::NotShrunk::kOutsideTheSpec : note::NotShrunk::kNoSpec};
}

std::vector<Batch> TextDomain::Splits(const Input& input) {
  std::vector<Batch> splits;
  if (parts_.spec || !parts_.validators.helpers.empty()) return splits;
  for (std::vector<std::string>& split : SplitsIntoTests(input.As<Text>().text)) {
    std::vector<Text> tests;
    for (std::string& test : split) tests.push_back({std::move(test)});
    splits.push_back(Batch::Of(std::move(tests)));
  }
  return splits;
}

Steps TextDomain::Restarts(const Input& failing, uint64_t seed, bool shrunk) {
  if (shrunk) return explorer() ? explorer()->Smaller(failing.As<Text>(), seed) : Steps();
  std::vector<Text> smaller = FreshInputs(failing.length(), seed);
  // The package's own are preferred, since a validator may allow what the statement does not.
  for (uint64_t number = 0;
       number < 400 && explorer() && (parts_.spec || parts_.generators.empty()); ++number) {
    Text input = explorer()->Small(0, ~seed, number);
    if (input.text.size() < failing.length()) smaller.push_back(std::move(input));
  }
  std::ranges::sort(smaller, {}, [](const Text& input) {
    return std::pair<size_t, std::string_view>(input.text.size(), input.text);
  });
  return Steps::Of(Batch::Of(std::move(smaller)));
}

std::vector<Text> TextDomain::FreshInputs(size_t length, uint64_t seed) const {
  constexpr size_t kMostInputs = 1000;
  constexpr double kMostSeconds = 3;
  // Far from the run's own case numbers.
  uint64_t number = uint64_t{1} << 30;
  const Stopwatch clock(Pace::kWork);
  std::vector<Text> smaller;
  size_t bytes = 0;
  const auto has_room = [&] { return clock.Seconds() < kMostSeconds && bytes < kMostTextBytes; };
  size_t made = 0;
  // It stops at the first size that gives nothing smaller.
  const auto climb_sizes = [&](const Generator& generator, size_t seeds) {
    const GeneratorCalls calls{seed, generator.words};
    for (int64_t size = parts_.sizes.low; size <= parts_.sizes.high && has_room();
         size += 1 + size / 3) {
      std::vector<Job> batch(std::min(seeds, 1 + kMostTextBytes / 4 / (length + 1)));
      for (Job& call : batch) call.arguments = calls.Arguments(number++, static_cast<int>(size));
      made += batch.size();
      std::vector<Text> inputs = RunGenerator(generator, batch, {});
      std::erase_if(inputs, [&](const Text& input) { return input.text.size() >= length; });
      if (inputs.empty()) return;
      for (Text& input : inputs) bytes += smaller.emplace_back(std::move(input)).text.size();
    }
  };
  if (parts_.generators.empty() || parts_.generators_origin.is_guess()) return {};
  // Each pass has twice the seeds, so that a slow generator still covers all sizes.
  for (size_t seeds = 2; made < kMostInputs && has_room(); seeds *= 2) {
    for (const Generator& generator : parts_.generators) climb_sizes(generator, seeds);
  }
  return smaller;
}

bool TextDomain::AcceptsNonsense() {
  const auto is_accepted = [&](const char* text) {
    return !parts_.validators.Refusal(Input::Of(Text{text}), {.cold = true});
  };
  return !parts_.validators.helpers.empty() && is_accepted("") &&
         is_accepted(" \x01 no  input -\n\n?");
}

std::optional<std::string> TextDomain::Refusal(const Input& input, const RunOptions& options) {
  const Text& text = input.As<Text>();
  // Few validators think of an empty input, and few programs should have to.
  // But one that a generator or a spec has made is meant.
  const bool meant = text.settings ||
                     (options.cold && (!text.description.empty() || (parts_.spec && text.derived)));
  if (Trim(text.text).empty() && !meant) return "it is empty";
  if (HasASureSpec() && !text.derived) {
    if (const choices::Made read = parts_.spec->Read(options.worker, text.text); !read.ok)
      return "it does not fit " + parts_.spec->name() + ": " + read.failure;
  }
  // The real validator has the last word.
  if (text.derived && !parts_.spec && !options.cold) return std::nullopt;
  if (!text.settings || !text.settings->stored_bytes)
    return parts_.validators.Refusal(input, options);
  return parts_.validators.Refusal(
      Input::Of(Text{.text = *text.settings->stored_bytes, .settings = text.settings}), options);
}

}  // namespace sharklab
