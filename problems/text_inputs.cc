#include "problems/text_inputs.h"

#include "core/case_files.h"
#include "generators/text/text_domain.h"
#include "generators/validator/backwards.h"

namespace sharklab {
namespace {

// Enough that their answers are not all the same by chance.
constexpr size_t kTrialInputs = 3;
// For a validator that is run backwards to start from.
constexpr size_t kExampleTests = 6;
// Of a benchmark, to even out the differences between inputs of one size.
constexpr size_t kWorkloadInputs = 32;

std::vector<Input> GeneratedTrials(const Generator& generator, int size) {
  std::vector<Input> trial_inputs;
  // They are large only if all inputs are, and then one must do.
  while (trial_inputs.empty() ||
         (trial_inputs.size() < kTrialInputs && trial_inputs.back().length() < kMegabyte)) {
    const Job call{
        .arguments = GeneratorCalls{.words = generator.words}.Arguments(trial_inputs.size(), size)};
    trial_inputs.push_back(Input::Of(RunGenerator(generator, {&call, 1}, {.cold = true})[0]));
  }
  return trial_inputs;
}

std::vector<Input> SampledTrials(const fs::path& sample) {
  std::vector<Input> trial_inputs;
  for (const fs::path& file : InputFiles(sample)) {
    // Reading a pipe would leave nothing for the run itself.
    if (trial_inputs.size() == kTrialInputs || !fs::is_regular_file(file)) continue;
    trial_inputs.push_back(Input::Of(TextOfFile(ReadFile(file, kMostTextBytes), file)));
  }
  return trial_inputs;
}

std::vector<Input> SmallTests(std::span<const StoredTest> tests, size_t most) {
  std::vector<Input> inputs;
  for (const StoredTest& test : tests) {
    if (inputs.size() < most && test.IsSmall()) inputs.push_back(test.Load(0));
  }
  return inputs;
}

TrialInputs TrialInputsOf(const TextParts& text, const std::vector<StoredTest>& tests,
                          const std::optional<std::string>& sample) {
  return TrialInputs([generators = text.generators, size = text.sizes.low, spec = text.spec, tests,
                      sample, borrowed = text.generators_origin.is_guess()] {
    // Past the spec's first inputs, which are too tiny to tell programs apart.
    constexpr uint64_t kFirstNumber = 20;
    std::vector<Input> trial_inputs = SmallTests(tests, kTrialInputs);
    if (trial_inputs.size() < 2 && !generators.empty() && !borrowed)
      return GeneratedTrials(generators[0], size);
    if (trial_inputs.empty() && sample) return SampledTrials(*sample);
    for (uint64_t number = kFirstNumber; spec && trial_inputs.size() < kTrialInputs; ++number)
      trial_inputs.push_back(Input::Of(choices::Explorer(spec, {}).Small(0, 0, number)));
    return trial_inputs;
  });
}

Origin OriginOfGenerators(const Package& package, const CustomParts& parts) {
  if (!parts.generators.empty()) return {Origin::kGenerator};
  return {package.generators_borrowed ? Origin::kBorrowedGenerator : Origin::kPackageGenerator};
}

void AddValidators(const Package& package, int workers, HelperSet& helpers, TextParts& text,
                   Problem& problem) {
  text.validators = {.usual_settings = std::make_shared<const TestSettings>(package.usual_settings),
                     .need_42 = package.validators_need_42};
  for (SourceFile validator : package.validators) {
    if (const auto files = package.validator_files.find(validator.path);
        files != package.validator_files.end())
      validator.options.working_files = {files->second.begin(), files->second.end()};
    const std::shared_ptr<Helper> helper =
        helpers.Get(HelperRole::kValidator, validator, problem.running.trial_inputs);
    text.validators.helpers.push_back(helper);
    if (text.validates_all) problem.builds.to_generate.push_back(BuildOf(helper));
    if (!text.spec && !text.backwards && IsTestlibValidator(validator.path))
      text.backwards = RunBackwards(validator, workers);
  }
}

Shapes ShapesOf(const TextParts& text) {
  Shapes shapes{.sizes = text.sizes, .workload_inputs = kWorkloadInputs};
  const bool generates =
      text.spec || !text.generators.empty() || (text.backwards && !text.has_tests);
  // A package's generators mostly make small inputs, and its validator knows the largest.
  const bool has_larger =
      text.backwards && text.sizes.high == 0 && (text.has_tests || !text.generators.empty());
  if (generates || text.has_tests) {
    shapes.workloads.push_back(
        {kWorstWorkload, "the inputs on which the entries are slowest", 0, Shape::kSearched});
  }
  if (has_larger)
    shapes.workloads.push_back({kTypicalWorkload, "random inputs of one size", 0, Shape::kTypical});
  if (generates) {
    shapes.workloads.push_back({"generated", "generated inputs of one size", 0,
                                has_larger ? Shape::kTimed : Shape::kTypical});
  }
  if (text.has_tests)
    shapes.workloads.push_back({"tests", "the package's own tests", 0, Shape::kStored});
  return shapes;
}

}  // namespace

void AddTextInputs(const Package& package, const CustomParts& parts,
                   std::shared_ptr<choices::Procedure> spec, const std::vector<StoredTest>& tests,
                   HelperSet& helpers, Problem& problem) {
  const bool sized = Contains(parts.generator_arguments.value_or(""), "{size}");
  TextParts text{.sizes = sized ? *parts.sizes : SizeRange{},
                 .generators_origin = OriginOfGenerators(package, parts),
                 .validates_all = parts.validator.has_value(),
                 .spec = std::move(spec),
                 .stresses_backwards = !package.folder.empty() && !sized,
                 .has_tests = !tests.empty(),
                 .are_calls = package.function.has_value()};
  for (const Call& call : package.generators) {
    text.generators.push_back(
        {helpers.Get(HelperRole::kGenerator, call.source), call.arguments, package.tidies_text});
    problem.builds.to_generate.push_back(BuildOf(text.generators.back().helper));
  }
  problem.running.trial_inputs = TrialInputsOf(text, tests, parts.sample);
  text.samples = [tests, trial_inputs = problem.running.trial_inputs] {
    std::vector<std::string> texts;
    for (const std::vector<Input>& inputs : {SmallTests(tests, kExampleTests), *trial_inputs}) {
      for (const Input& input : inputs) texts.push_back(input.text());
    }
    return texts;
  };
  AddValidators(package, parts.workers, helpers, text, problem);
  problem.shapes = ShapesOf(text);

  const bool has_spec = text.spec != nullptr;
  const bool explores = text.backwards && (text.stresses_backwards || text.generators.empty());
  problem.evidence.has_guesses = text.backwards || text.generators_origin.is_guess() ||
                                 (has_spec && Origin{text.spec->origin()}.is_guess());
  if (explores)
    problem.builds.to_generate.emplace_back([backwards = text.backwards] { backwards->Prepare(); });
  auto domain = std::make_unique<TextDomain>(std::move(text));
  if (!sized && (has_spec || (parts.sizes && domain->explorer())))
    problem.shapes.sizes = domain->explorer()->Range(parts.sizes.value_or(SizeRange{}).name);
  problem.inputs = std::move(domain);
}

}  // namespace sharklab
