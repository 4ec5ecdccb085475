#include "problems/package_tests.h"

#include "base/encoding.h"
#include "generators/text/text_domain.h"

namespace sharklab {
namespace {

std::string AnswerOf(const PackageTest& test) {
  return WithLfEndings(test.text ? test.text->answer : ReadTextFile(test.answer, kMostTextBytes));
}

}  // namespace

bool StoredTest::IsSmall() const {
  // Larger than any sample, and small enough for a brute force more often than not.
  constexpr uintmax_t kSmallBytes = 20'000;
  std::error_code missing;
  if (test.text) return test.text->input.size() < kSmallBytes;
  return !generator && (test.input.empty() || fs::file_size(test.input, missing) < kSmallBytes);
}

Input StoredTest::Load(int worker) const {
  Text text;
  TestSettings settings = test.settings;
  if (generator) {
    const Job call{.arguments = test.generator->arguments};
    text = RunGenerator({generator, {}, tidied}, {&call, 1}, {.worker = worker, .cold = true})[0];
  } else if (test.text) {
    text = TextOfFile(test.text->input, test.name);
  } else if (!test.input.empty()) {
    std::string bytes = ReadFile(test.input, kMostTextBytes);
    text = TextOfFile(bytes, test.input);
    if (exact && bytes != text.text) settings.stored_bytes = std::move(bytes);
    if (tidied) text.text = Tidied(text.text);
  }
  text.description = "the test " + Quoted(test.name);
  text.settings = std::make_shared<const TestSettings>(std::move(settings));
  return Input::Of(std::move(text));
}

FixedCase CaseOf(const StoredTest& stored, AnswerFile use) {
  const auto load = [=](int worker) {
    const PackageTest& test = stored.test;
    const bool answered = use == AnswerFile::kIsTheAnswer && test.has_answer();
    StoredTest own = stored;
    if (!answered && test.has_answer()) own.test.settings.answer = AnswerOf(test);
    return Case{test.name, own.Load(worker), answered ? AnswerOf(test) : "", answered};
  };
  return {stored.test.name, load};
}

}  // namespace sharklab
