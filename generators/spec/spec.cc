#include "generators/spec/spec.h"

#include <mutex>

#include <fmt/core.h>

#include "base/encoding.h"
#include "base/text.h"
#include "generators/spec/interpreter.h"
#include "generators/spec/parser.h"

namespace sharklab {
namespace {

class SpecProcedure : public choices::Procedure {
 public:
  SpecProcedure(std::string_view text, std::string name, Origin::Kind origin)
      : name_(std::move(name)), origin_(origin), spec_(spec::Parse(text)) {
    spec::Analyse(spec_);
  }

  std::string name() const override { return name_; }
  Origin::Kind origin() const override { return origin_; }
  bool makes_calls() const override { return spec_.call.has_value(); }
  choices::Made Make(int /*worker*/, const choices::Script& script) override {
    return spec::Make(spec_, script);
  }
  choices::Made Read(int /*worker*/, std::string_view text) override {
    choices::Made read = spec::Read(spec_, text);
    if (read.ok || !spec_.open_ended) return read;
    std::call_once(searched_, [&] { ambiguity_ = Ambiguity(); });
    read.failure += ambiguity_;
    return read;
  }
  choices::Made Outline(int /*worker*/, std::string_view text) override {
    return spec::Outline(spec_, text);
  }
  std::vector<InputPart> PartsOf(std::string_view text) const override {
    return spec::PartsOf(spec_, text);
  }
  std::optional<std::vector<choices::Size>> sizes() const override { return spec_.sizes; }

  std::vector<choices::Size> values() const override { return spec_.values; }

 private:
  // Such a spec still makes inputs, but a refusal by it cannot be trusted.
  std::string Ambiguity() const {
    for (uint64_t seed = 0; seed < 100; ++seed) {
      const uint64_t magnitude = seed < 50 ? 6 : UINT64_MAX;
      const choices::Made made =
          spec::Make(spec_, {{.seed = seed, .magnitude = magnitude, .hard_limit = 500}});
      if (!made.ok || spec::Read(spec_, made.text).ok) continue;
      return fmt::format(
          "; but the spec is ambiguous: it cannot tell where each part of its own input {} ends",
          Quoted(made.text, 40));
    }
    return "";
  }

  std::string name_;
  Origin::Kind origin_;
  spec::Spec spec_;
  std::once_flag searched_;
  std::string ambiguity_;
};

}  // namespace

std::shared_ptr<choices::Procedure> SpecOf(std::string_view text, const std::string& name,
                                           Origin::Kind origin) {
  try {
    return std::make_shared<SpecProcedure>(text, name, origin);
  } catch (const spec::SyntaxError& error) {
    throw Error(
        fmt::format("{}:{}:{}: {}", Printable(name), error.line, error.column, error.message));
  }
}

std::shared_ptr<choices::Procedure> SpecInFile(const std::string& path, Origin::Kind origin) {
  return SpecOf(WithLfEndings(ReadTextFile(path, spec::kMostSpecBytes)), path, origin);
}

}  // namespace sharklab
