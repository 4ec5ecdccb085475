#include "generators/spec/spec.h"

#include <fmt/core.h>

#include "base/encoding.h"
#include "base/text.h"
#include "generators/spec/interpreter.h"
#include "generators/spec/parser.h"

namespace sharklab {
namespace {

class SpecProcedure : public choices::Procedure {
 public:
  SpecProcedure(std::string_view text, std::string name)
      : name_(std::move(name)), spec_(spec::Parse(text)) {
    spec::Analyse(spec_);
    if (spec_.has_joins) CheckJoins();
  }

  std::string name() const override { return name_; }
  choices::Made Make(int /*worker*/, const choices::Script& script) override {
    return spec::Make(spec_, script);
  }
  choices::Made Read(int /*worker*/, std::string_view text) override {
    return spec::Read(spec_, text);
  }
  std::optional<std::vector<choices::Size>> sizes() const override { return spec_.sizes; }

 private:
  // Values that run together would make the spec refuse its own inputs.
  void CheckJoins() const {
    for (uint64_t seed = 0; seed < 200; ++seed) {
      const choices::Made made = spec::Make(
          spec_, {{.seed = seed, .magnitude = uint64_t{2} << seed % 20, .hard_limit = 2000}});
      const choices::Made read = made.ok ? spec::Read(spec_, made.text) : made;
      if (!made.ok || read.ok) continue;
      throw Error(fmt::format(
          "{}: values that & joins cannot be told apart in {}; give the first a fixed width, as "
          "with 'digits 2', or put text between them. On reading it, {}",
          Printable(name_), Quoted(made.text, 40), read.failure));
    }
  }

  std::string name_;
  spec::Spec spec_;
};

}  // namespace

std::shared_ptr<choices::Procedure> SpecOf(std::string_view text, const std::string& name) {
  try {
    return std::make_shared<SpecProcedure>(text, name);
  } catch (const spec::SyntaxError& error) {
    throw Error(
        fmt::format("{}:{}:{}: {}", Printable(name), error.line, error.column, error.message));
  }
}

std::shared_ptr<choices::Procedure> SpecInFile(const std::string& path) {
  return SpecOf(WithLfEndings(ReadTextFile(path, spec::kMostSpecBytes)), path);
}

}  // namespace sharklab
