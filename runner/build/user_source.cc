#include "runner/build/user_source.h"

#include <regex>

#include "runner/build/source_build.h"
#include "runner/cold_executor.h"
#include "runner/helper.h"
#include "runner/probes/program_probe.h"
#include "runner/samplers/program_sampler.h"
#include "runner/subject.h"
#include "runner/tracers/report.h"
#include "runner/twins/infinity.h"
#include "runner/twins/literals.h"

namespace sharklab {
namespace {

class UserSource : public ProgramSource {
 public:
  UserSource(BuildRequest request, const Language& language, Toolchain toolchain, std::string text,
             std::string debugger)
      : request_(std::move(request)),
        language_(language),
        toolchain_(std::move(toolchain)),
        text_(std::move(text)),
        debugger_(std::move(debugger)) {
    // Nothing that they do is a verdict, so they have room, and nothing random about them.
    constexpr int kMoreRoom = 4;
    const Limits limits = LimitsOf(request_, language.judged_as);
    request_.options.seconds = kMoreRoom * limits.seconds;
    request_.options.memory_bytes = kMoreRoom * limits.memory_bytes;
    request_.options.sanitize = request_.options.quick_build = false;
    request_.options.warm = request_.repeatable = true;
  }

  const std::string& text() const override { return text_; }
  Literals literals() const override {
    Literals literals = LiteralsIn(text_, *language_.syntax);
    literals.Add({.words = language_.trap_words});
    return literals;
  }

  std::shared_ptr<Probe> BuildProbe(int workers) const override {
    if (!language_.probe) return nullptr;
    return ProbeOf(Rebuilt(request_, &*language_.probe, text_), language_.probe->steps_per_second,
                   workers);
  }

  std::shared_ptr<Sampler> BuildSampler() const override {
    if (!language_.sampler) return nullptr;
    BuildRequest request = request_;
    request.options.warm = false;
    return SamplerOf(Rebuilt(request, &*language_.sampler, text_));
  }

  std::vector<Twin> Twins(int workers) const override {
    std::vector<Twin> twins;
    if (CanWiden(text_)) twins.push_back({.build = TwinBuild(text_, workers)});
    if (const auto raised = WithLargerInfinity(text_, *language_.syntax)) {
      twins.push_back({Twin::kLargerInfinity, raised->line, raised->constants,
                       TwinBuild(raised->source, workers)});
    }
    return twins;
  }

  std::optional<int> LineOfOverflow(const Input& input) const override {
    static const std::regex kReport(R"(:(\d+):\d+: runtime error: signed integer overflow)");
    if (!language_.overflow_finder) return std::nullopt;
    BuildRequest request = request_;
    request.options.warm = false;
    ColdExecutor finder(Rebuilt(request, &*language_.overflow_finder, text_));
    const std::string err = finder.RunOne({input}, {}).err;
    std::smatch report;
    return std::regex_search(err, report, kReport) ? NumberIn<int>(report.str(1)) : std::nullopt;
  }

  std::optional<TracedRun> Trace(const Input& input) const override {
    // It is slow to be watched, and a program that hangs has soon shown how.
    constexpr double kMostSeconds = 4;
    if (!language_.tracer) return std::nullopt;
    BuildRequest request = request_;
    request.options.warm = false;
    request.most_output += kMostTraceBytes;
    Program traced = Rebuilt(request, &*language_.tracer, text_);
    // The records must come out of what a function prints before that is set aside.
    const bool is_a_function = std::exchange(traced.epilogue, std::nullopt).has_value();
    TracedRun run = TracedRunIn(ColdExecutor(traced).RunOne({input}, {.cutoff = kMostSeconds}));
    if (is_a_function) TakeReturnedValue(run.outcome);
    return run;
  }

  std::string DebuggerCommand(const std::string& input_file) const override {
    return Replaced(debugger_, "{input}", ShellWord(input_file));
  }

 private:
  bool CanWiden(const std::string& text) const {
    return language_.wide &&
           (language_.wide->adapt == nullptr || !language_.wide->adapt(text).empty());
  }

  // With wider integers too where it can have them, since a larger infinity needs the room.
  std::function<std::shared_ptr<Executor>()> TwinBuild(std::string text, int workers) const {
    return [*this, text = std::move(text), workers] {
      Program twin = Rebuilt(request_, CanWiden(text) ? &*language_.wide : nullptr, text);
      return std::make_shared<Helper>(HelperRole::kReference, request_.path,
                                      [twin, workers] { return ExecutorFor(twin, workers); });
    };
  }

  Program Rebuilt(BuildRequest request, const Rebuild* rebuild, const std::string& text) const {
    request.rebuild = rebuild;
    const bool adapts = rebuild != nullptr && rebuild->adapt != nullptr;
    // Its flags are those of the language's own compiler.
    const bool other_compiler = rebuild != nullptr && language_.native && request.options.compiler;
    try {
      return BuildSource(request, language_, other_compiler ? Toolchain(language_) : toolchain_,
                         adapts ? rebuild->adapt(text) : text);
    } catch (const CompileError& error) {
      throw Error("it does not compile: " + FirstError(error));
    }
  }

  BuildRequest request_;
  const Language& language_;
  Toolchain toolchain_;
  std::string text_;
  std::string debugger_;
};

}  // namespace

std::shared_ptr<const ProgramSource> SourceOf(BuildRequest request, const Language& language,
                                              const Toolchain& toolchain, std::string text,
                                              const Program& built) {
  // With these two, no other dialect is tried.
  request.options.language = built.dialect;
  request.options.text = "";
  return std::make_shared<UserSource>(std::move(request), language, toolchain, std::move(text),
                                      built.debugger);
}

}  // namespace sharklab
