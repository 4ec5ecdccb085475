#include "generators/validator/backwards.h"

#include "base/encoding.h"
#include "generators/embedded.h"
#include "generators/validator/literals.h"
#include "runner/build/builder.h"
#include "runner/build/cache.h"
#include "runner/languages/language.h"
#include "runner/subject.h"

namespace sharklab {
namespace {

using choices::Made;

template <typename Item>
std::string_view BytesOfItems(std::span<const Item> items) {
  return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

class Backwards : public choices::Procedure {
 public:
  Backwards(const SourceFile& validator, int workers)
      : name_(validator.path), executor_([=] { return Built(validator, workers); }) {}

  std::string name() const override { return name_; }

  void Prepare() const override {
    try {
      *executor_;
    } catch (const Error&) {
      // Each use throws it again.
    }
  }

  Made Make(int worker, const choices::Script& script) override {
    const choices::Orders orders{script.settings, script.plans.size(), script.replay.size(),
                                 limits_.size()};
    std::string message(BytesOfItems(std::span(&orders, 1)));
    return Ask(worker, message.append(BytesOfItems(std::span(script.plans)))
                           .append(BytesOfItems(std::span(script.replay)))
                           .append(BytesOfLimits()));
  }

  Made Read(int worker, std::string_view text) override {
    const choices::Orders orders{.limits = limits_.size(), .reads = 1};
    return Ask(
        worker,
        std::string(BytesOfItems(std::span(&orders, 1))).append(BytesOfLimits()).append(text));
  }

  std::shared_ptr<Procedure> Within(const std::vector<choices::Limit>& limits) const override {
    const auto narrower = std::make_shared<Backwards>(*this);
    narrower->limits_ = limits;
    return narrower;
  }

  std::vector<int64_t> literals() const override {
    return backwards::WholeNumbersIn(ReadTextFile(name_, 16 * kMegabyte));
  }

 private:
  std::string_view BytesOfLimits() const { return BytesOfItems(std::span(limits_)); }

  static std::shared_ptr<Executor> Built(const SourceFile& validator, int workers) {
    // In a folder of its own, where the real testlib.h cannot be found first.
    const std::string source = ReadTextFile(validator.path, 16 * kMegabyte);
    BuildRequest request{.path = FolderOf({{"validator.cpp", source}}) / "validator.cpp",
                         .options = validator.options,
                         .most_output = 250 * kMegabyte,
                         .repeatable = true,
                         .serve_local_files = false};
    ProgramOptions& options = request.options;
    options.header_folders.insert(options.header_folders.begin(),
                                  {OwnTestlibFolder(), fs::absolute(validator.path).parent_path()});
    options.language = "cpp20";
    options.quick_build = true;
    options.seconds = 10;
    options.memory_bytes = 4096 * kMegabyte;
    try {
      Program program = Build(request, IgnoreProgress);
      program.poisoned = false;
      return ExecutorFor(std::move(program), workers);
    } catch (const CompileError& error) {
      throw Error(Quoted(validator.path) +
                  " uses more of testlib.h than sharklab can run backwards: " +
                  Replaced(FirstError(error), request.path, validator.path));
    }
  }

  Made Ask(int worker, const std::string& message) {
    constexpr double kCutoff = 4;
    const Job job{Input::Of(Text{message}), {"--sharklab"}};
    const Outcome outcome =
        (*executor_)->RunOne(job, {.worker = worker, .cutoff = kCutoff, .provisional = true});
    choices::Report report;
    std::string_view reply = outcome.out;
    const auto take = [&](void* to, size_t bytes) {
      reply.remove_prefix(reply.copy(static_cast<char*>(to), bytes));
    };
    take(&report, sizeof report);
    if (outcome.verdict != Verdict::kAC || outcome.out.size() < sizeof report ||
        report.choices > reply.size() / sizeof(choices::Choice) ||
        report.open_sites > reply.size() / sizeof(choices::OpenSite)) {
      return {.failure = outcome.verdict == Verdict::kRE ? "a crash" : choices::kTooLarge};
    }
    Made made{.ok = report.ok != 0,
              .choices = std::vector<choices::Choice>(report.choices),
              .progress = report.progress,
              .check = report.check,
              .open = std::vector<choices::OpenSite>(report.open_sites)};
    take(made.choices.data(), made.choices.size() * sizeof made.choices[0]);
    take(made.open.data(), made.open.size() * sizeof made.open[0]);
    if (made.ok) {
      made.text = reply;
    } else {
      made.failure = reply == choices::kTooLargeReport ? choices::kTooLarge : Quoted(reply);
    }
    return made;
  }

  std::string name_;
  Lazy<std::shared_ptr<Executor>> executor_;  // shared with its copies
  std::vector<choices::Limit> limits_;
};

}  // namespace

bool IsTestlibValidator(const std::string& path) {
  const Language* const language = LanguageOfFile(path);
  if (language == nullptr || language->name != "cpp") return false;
  const std::string source = ReadTextFile(path, 16 * kMegabyte);
  return Contains(source, "testlib.h") && Contains(source, "registerValidation");
}

std::string OwnTestlibFolder() {
  return FolderOf({{"testlib.h", embedded::kTestlib},
                   {"generators/validator/testlib_text.h", embedded::kTestlibText},
                   {"generators/validator/process.h", embedded::kValidatorProcess},
                   {"generators/validator/input.h", embedded::kValidatorInput},
                   {"generators/validator/numbers.h", embedded::kNumberForms},
                   {"generators/validator/decimals.h", embedded::kDecimals},
                   {"generators/validator/pattern.h", embedded::kPattern},
                   {"generators/choices/chooser.h", embedded::kChooser},
                   {"generators/choices/limits.h", embedded::kLimits},
                   {"generators/choices/scales.h", embedded::kScales},
                   {"generators/choices/script.h", embedded::kScript},
                   {"base/random.h", embedded::kRandom}});
}

std::shared_ptr<choices::Procedure> RunBackwards(const SourceFile& validator, int workers) {
  return std::make_shared<Backwards>(validator, workers);
}

}  // namespace sharklab
