#include "generators/choices/explorer.h"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/core.h>

#include "base/interrupt.h"
#include "base/names.h"
#include "generators/choices/chooser.h"
#include "generators/choices/mutations.h"
#include "generators/choices/scaling.h"
#include "generators/choices/simpler.h"

namespace sharklab::choices {
namespace {

// No size is drawn larger unless it is asked for by name.
constexpr int64_t kLargestSize = 10'000'000;
constexpr uint64_t kLargestInput = 12'000'000;
// Of one that is copied again and again, at 32 bytes for each choice.
constexpr uint64_t kLargestRecorded = 5'000'000;
// After so many choices, further tests are as small as they can be.
constexpr uint64_t kEnoughForALargeOne = 2'000'000;
// The sizes of the medium ones.
constexpr int64_t kLeastMedium = 20;
constexpr int64_t kMostMedium = 3000;

// Small inputs have all of their sizes from this number on.
constexpr uint64_t kPastTheTinyOnes = 200;

int64_t ScaleOf(Random& random, uint64_t number) {
  if (number < 24) return 1 + static_cast<int64_t>(number / 4);
  const int lot = random.Below(number < kPastTheTinyOnes ? 900 : 1000);
  return lot < 750   ? random.Between(2, 8)
         : lot < 950 ? random.Between(8, 20)
                     : random.Between(20, 60);
}

// From `least` to `most`, with each number of digits as likely. Or else it is next to a literal
// in that range, which may be the length of an array.
int64_t AnySize(Random& random, int64_t least, int64_t most, std::span<const int64_t> literals) {
  std::vector<int64_t> fitting;
  std::ranges::copy_if(literals, std::back_inserter(fitting),
                       [&](int64_t literal) { return literal >= least && literal <= most; });
  if (!fitting.empty() && random.Percent(40)) {
    const int64_t literal = random.Pick(fitting);
    return literal + random.Between(-1, 1);
  }
  const double share = random.Below(1000) / 1000.0;
  const double ratio = static_cast<double>(most) / static_cast<double>(least);
  return std::llround(static_cast<double>(least) * std::pow(ratio, share));
}

void PickLiterals(Random& random, std::span<const int64_t> literals, Settings& settings) {
  if (literals.empty()) return;
  for (int64_t& literal : settings.literals) literal = random.Pick(literals);
}

// Where all sizes cannot be largest at once, some can. This keeps the others small, and picks them
// in another way at each try.
void HoldSomeSizesBack(std::vector<SitePlan>& plans, const std::vector<Size>& sizes, LargeWay way,
                       int tries, Random& random) {
  if (sizes.empty()) return;
  const SiteId favoured = random.Pick(sizes).site;
  const bool nested = std::ranges::any_of(sizes, &Size::outer);
  const bool many_small = (way == kManySmall) != (tries % 4 == 2);
  const bool lopsided = tries % 4 == 3 || (!nested && many_small);
  const bool all_at_once = way == kShaped && tries == 0;
  for (SitePlan& plan : plans) {
    const auto size = std::ranges::find(sizes, plan.site, &Size::site);
    if (size == sizes.end()) continue;
    if (nested && size->outer != many_small && !all_at_once) {
      plan.least = 0;
      plan.most = many_small ? 8 : 0;
    }
    if (lopsided && plan.site != favoured) {
      plan.least = 0;
      plan.most = std::min<int64_t>(plan.most, random.Percent(50) ? 10 : 500);
    }
  }
}

// `sites` has that of the main size, and then those of the others.
void Pin(std::span<const SiteId> sites, const SizeRange& sizes, std::vector<SitePlan>& plans) {
  for (size_t i = 0; i < sites.size(); ++i) {
    const int size = i == 0 ? sizes.high : sizes.others[i - 1].high;
    auto plan = std::ranges::find(plans, sites[i], &SitePlan::site);
    if (plan == plans.end()) plan = plans.insert(plan, {sites[i]});
    plan->is_size = true;
    plan->least = plan->most = size;
  }
}

}  // namespace

Explorer::Explorer(std::shared_ptr<Procedure> procedure, std::span<const std::string> samples)
    : procedure_(std::move(procedure)), survey_(SurveyOf(*procedure_, samples)) {
  if (!survey_.limits.empty()) procedure_ = procedure_->Within(survey_.limits);
  named_ = survey_.sizes;
  std::ranges::copy(procedure_->values(), std::back_inserter(named_));
  if (!survey_.examples.empty()) return;
  throw Error(
      survey_.failure == kTooLarge
          ? fmt::format("{} asks for too much: even at its smallest, {}", procedure_->name(),
                        kTooLarge)
          : fmt::format("no input that satisfies {} could be found. What keeps failing is {}",
                        procedure_->name(), survey_.failure));
}

Text Explorer::Small(int worker, uint64_t seed, uint64_t number,
                     std::span<const int64_t> literals) {
  Random random(seed, number);
  for (int64_t scale = ScaleOf(random, number), tries = 0; tries < 4;
       ++tries, scale = 2 + scale / 2) {
    const bool modest = number < 12 || random.Percent(30);
    Script script{{.seed = random.Next(),
                   .magnitude = modest ? 2 + UpTo(random, 2 * scale) : UINT64_MAX,
                   .soft_limit = 30 + 10 * static_cast<uint64_t>(scale),
                   .hard_limit = 200'000 + 4 * survey_.examples[0].size(),
                   .records = false}};
    PickLiterals(random, literals, script.settings);
    const bool by_rules = tries > 0 || random.Percent(70);
    script.plans = PlansOf(survey_, by_rules, random.Percent(50) ? 0 : scale / 2, scale);
    // One test shows more than many, and is the smaller finding.
    for (SitePlan& plan : script.plans) {
      const auto size = std::ranges::find(survey_.sizes, plan.site, &Size::site);
      if (size != survey_.sizes.end() && size->outer && random.Percent(50))
        plan.least = 0, plan.most = std::min<int64_t>(plan.most, 2);
    }
    if (Made made = MakeWithRepairs(*procedure_, worker, script, 4000); made.ok)
      return TextOf(std::move(made));
  }
  return FromAnExample(worker, random);
}

Text Explorer::Medium(int worker, uint64_t seed, uint64_t number,
                      std::span<const int64_t> literals) {
  // A grid or a dense graph of the greatest medium size would be a large input.
  constexpr uint64_t kMostValues = 40'000;
  Random random(seed + 1, ~number);
  const int64_t size = AnySize(random, kLeastMedium, kMostMedium, literals);
  Settings settings{.soft_limit = kMostValues / 4, .hard_limit = kMostValues, .records = false};
  PickLiterals(random, literals, settings);
  const LargeWay way = number % 4 == 3 ? kManySmall : kAnySize;
  Made made = MakeLarge(worker, random, way, size, settings);
  return made.ok ? TextOf(std::move(made))
                 : Small(worker, ~seed, kPastTheTinyOnes + number, literals);
}

Text Explorer::Large(int worker, uint64_t seed, uint64_t number,
                     std::span<const int64_t> literals) {
  constexpr int64_t kMostOfAnySize = 1'000'000;
  Random random(~seed, number);
  const auto way = static_cast<LargeWay>(number % kLargeWays);
  const int64_t cap =
      way == kAnySize ? AnySize(random, kMostMedium, kMostOfAnySize, literals) : kLargestSize;
  Settings settings{.soft_limit = kEnoughForALargeOne,
                    .hard_limit = kLargestInput,
                    .plain = number == 0,
                    .records = false};
  PickLiterals(random, literals, settings);
  Made made = MakeLarge(worker, random, way, cap, settings);
  return made.ok ? TextOf(std::move(made))
                 : Small(worker, seed, kPastTheTinyOnes + number, literals);
}

std::optional<Text> Explorer::ManyTests(int worker, uint64_t seed) {
  if (std::ranges::none_of(survey_.sizes, &Size::outer)) return std::nullopt;
  return Large(worker, seed, kManySmall);
}

Made Explorer::Largest(int worker, uint64_t seed, uint64_t number, const Settings& settings) {
  Random random(~seed, number);
  Made made = MakeLarge(worker, random, kOneHuge, kLargestSize,
                        {.soft_limit = kEnoughForALargeOne,
                         .hard_limit = kLargestRecorded,
                         .plain = settings.plain,
                         .records = settings.records});
  if (made.ok) return made;
  return procedure_->Make(worker, {.settings = {.draws = false}, .replay = survey_.examples[0]});
}

Made Explorer::MakeLarge(int worker, Random& random, LargeWay way, int64_t cap, Settings settings) {
  const uint64_t effort = std::min<uint64_t>(300'000, settings.hard_limit);
  Made made;
  for (int tries = 0; tries < 24 && cap >= kLeastMedium - 1 && !made.ok; ++tries) {
    Script script{settings, PlansOf(survey_, true, cap, cap)};
    script.settings.seed = random.Next();
    script.settings.plain = settings.plain || tries % 2 == 1;
    for (SitePlan& plan : script.plans) plan.from_low = plan.from_low && way != kAnySize;
    HoldSomeSizesBack(script.plans, survey_.sizes, way, tries, random);
    made = MakeWithRepairs(*procedure_, worker, script, effort);
    if (tries % 4 == 3) cap = std::min<int64_t>(cap, 800'000) / 8;
  }
  return made;
}

std::map<SiteId, int64_t> Explorer::GreatestSizes() {
  std::map<SiteId, int64_t> greatest;
  for (const Size& size : survey_.sizes) greatest[size.site] = 0;
  const Made largest = Largest(0, 0, 0, {.plain = true});
  for (const auto& [size, choice] : GreatestOf(survey_.sizes, largest.choices))
    greatest[size.site] = choice.value;
  return greatest;
}

Made Explorer::InProportion(int worker, uint64_t seed, uint64_t number, const SizeRange& sizes,
                            const Settings& settings) {
  const int64_t most = Range(sizes.name).high;
  const auto other_size = [&](SiteId site) {
    return Along(greatest_sizes_->at(site), most, sizes.high);
  };
  return MakeSized(worker, Random(seed, number), sizes, other_size, settings);
}

Text Explorer::Sized(int worker, uint64_t seed, uint64_t number, const SizeRange& sizes,
                     bool plain) {
  const auto other_size = [&](SiteId /*site*/) { return sizes.high; };
  return TextOf(MakeSized(worker, Random(seed, number), sizes, other_size,
                          {.plain = plain, .records = false}),
                sizes.high);
}

Made Explorer::MakeSized(int worker, Random random, const SizeRange& sizes,
                         const OtherSize& other_size, const Settings& settings) {
  // The size of each test, where it is their number that is asked for.
  constexpr int64_t kSmallTest = 8;
  const Size* const main = SizeNamed(sizes.name);
  const std::vector<SiteId> pinned = SitesOf(sizes);
  Made made;
  for (int tries = 0; tries < 12; ++tries) {
    Script script{{.seed = random.Next(),
                   .hard_limit = kMostChoices,
                   .plain = settings.plain,
                   .records = settings.records},
                  PlansOf(survey_, true, 0, 0)};
    for (SitePlan& plan : script.plans) {
      const auto other = std::ranges::find(survey_.sizes, plan.site, &Size::site);
      if (other == survey_.sizes.end()) continue;
      plan.from_low = false;
      plan.most = other->outer                     ? 1
                  : main != nullptr && main->outer ? kSmallTest
                                                   : other_size(plan.site) >> (tries / 3 * 3);
      // Not pinned, so that a repair may change it.
      plan.least = tries == 0 ? plan.most : plan.most / 2;
    }
    Pin(pinned, sizes, script.plans);
    if ((made = MakeWithRepairs(*procedure_, worker, script, 300'000)).ok) return made;
  }
  throw Error(fmt::format("no input of size {} that satisfies {} could be found: {}", sizes.high,
                          procedure_->name(), made.failure));
}

Text Explorer::Mutated(int worker, Random& random, const Text& input) {
  constexpr int kPercentOfOneValue = 30;
  const Made read = procedure_->Read(worker, input.text);
  for (int tries = 0; tries < 8 && read.ok && !read.choices.empty(); ++tries) {
    std::vector<Choice> choices = read.choices;
    random.Percent(kPercentOfOneValue) ? ChangeAValue(random, {}, choices)
                                       : ChangeARun(random, choices);
    for (size_t i = 0; i < choices.size(); ++i) {
      const Choice& before = read.choices[i];
      if (choices[i].value == before.value) continue;
      // A value may have been asked for as the size.
      const bool was_asked_for = input.size > 0 && before.value == input.size &&
                                 std::ranges::count(named_, before.site, &Size::site) > 0;
      if (was_asked_for || std::ranges::count(survey_.sizes, before.site, &Size::site) > 0)
        choices[i] = before;
    }
    Made made = Replayed(worker, random, std::move(choices), 1000 + 2 * read.choices.size());
    if (made.ok && made.text != input.text) return TextOf(std::move(made), input.size);
  }
  return input;
}

Text Explorer::FromAnExample(int worker, Random& random) {
  Made best = procedure_->Make(
      worker, {.settings = {.draws = false}, .replay = random.Pick(survey_.examples)});
  for (int tries = 0, changes = random.Between(1, 4);
       tries < 30 && changes > 0 && !best.choices.empty(); ++tries) {
    if (Made made = Changed(worker, random, best.choices); made.ok)
      best = std::move(made), --changes;
  }
  return TextOf(std::move(best));
}

Made Explorer::Changed(int worker, Random& random, std::vector<Choice> choices) {
  const uint64_t most = 1000 + 2 * choices.size();
  ChangeARun(random, choices);
  return Replayed(worker, random, std::move(choices), most);
}

Made Explorer::Replayed(int worker, Random& random, std::vector<Choice> choices, uint64_t most) {
  return procedure_->Make(worker, {{.seed = random.Next(), .hard_limit = most},
                                   PlansOf(survey_, true, 0, 8),
                                   std::move(choices)});
}

std::optional<Steps> Explorer::Simpler(const Text& input) {
  Made read = procedure_->Outline(0, input.text);
  if (!read.ok) return std::nullopt;
  const auto edits =
      std::make_shared<const SimplerChoices>(std::move(read.choices), survey_.sizes, read.spans);
  const auto at = [this, edits](int worker, size_t index) {
    Made made = procedure_->Make(
        worker, {.settings = {.hard_limit = edits->original().size(), .draws = false},
                 .replay = (*edits)[index]});
    return made.ok && IsSimpler(made.choices, edits->original())
               ? Input::Of(TextOf(std::move(made)))
               : Input();
  };
  return Steps{edits->size(), at,
               edits->complete() ? std::nullopt : std::optional(note::NotShrunk::kTooLarge)};
}

Steps Explorer::Smaller(const Text& input, uint64_t seed) {
  constexpr size_t kFewChoices = 4;
  constexpr size_t kManyChoices = 400;
  Made read = procedure_->Outline(0, input.text);
  const size_t count = read.choices.size();
  if (!read.ok || count <= kFewChoices || count > kManyChoices) return {};
  const auto edits =
      std::make_shared<const SimplerChoices>(std::move(read.choices), survey_.sizes, read.spans);
  const auto at = [this, edits, count, seed](int worker, size_t index) {
    Random random(seed + count, index);
    Made made{.choices = (*edits)[random.Below(edits->deletions())]};
    if (index % 2 == 0) {
      // The same sizes.
      std::erase_if(made.choices, [&](const Choice& choice) {
        return std::ranges::count(survey_.sizes, choice.site, &Size::site) == 0;
      });
      made = procedure_->Make(
          worker, {{.seed = random.Next(), .hard_limit = count, .plain = random.Percent(50)},
                   PlansOf(survey_, true, 0, 3),
                   made.choices});
    }
    for (int changes = index % 2 == 0 ? 0 : random.Between(1, 3);
         changes > 0 && !made.choices.empty(); --changes)
      made = Changed(worker, random, made.choices);
    return made.ok && made.choices.size() < count ? Input::Of(TextOf(std::move(made))) : Input();
  };
  return {.size = edits->deletions() == 0 ? 0 : std::min<size_t>(6000, 250 * count),
          .at = at,
          .worth_seconds = 1.5};
}

SizeRange Explorer::Range(const std::string& name) const {
  const Size* const size = SizeNamed(name);
  if (size == nullptr) return {};
  const bool counts = std::ranges::count(survey_.sizes, size->site, &Size::site) > 0;
  const int64_t most = counts ? kMostChoices : INT32_MAX;
  // Its bounds may depend on the sizes before it, so those are tried at both ends.
  SizeRange range{INT32_MAX, 0, size->name};
  const auto hold = [&](const std::vector<Choice>& choices) {
    const auto choice = std::ranges::find(choices, size->site, &Choice::site);
    if (choice == choices.end()) return;
    range.low = static_cast<int>(std::clamp<int64_t>(choice->low, 0, range.low));
    range.high = static_cast<int>(std::clamp<int64_t>(choice->high, range.high, most));
  };
  hold(survey_.examples[0]);
  hold(procedure_
           ->Make(0, {{.hard_limit = 1000}, PlansOf(survey_, true, kLargestSize, kLargestSize)})
           .choices);
  return range.low > range.high ? SizeRange{0, static_cast<int>(kLargestSize), size->name} : range;
}

void Explorer::Check(const SizeRange& sizes) const {
  CheckSizes(sizes, Range(sizes.name));
  for (const SizeRange& other : sizes.others) Check(other);
}

std::vector<SiteId> Explorer::SitesOf(const SizeRange& sizes) const {
  const Size* const main = SizeNamed(sizes.name);
  if (main == nullptr) return {};
  std::vector<SiteId> sites = {main->site};
  for (const SizeRange& other : sizes.others) sites.push_back(SizeNamed(other.name)->site);
  return sites;
}

std::vector<note::SizeReached> Explorer::SizesIn(int worker, const Text& input) {
  Made read;
  try {
    read = procedure_->Read(worker, input.text);
  } catch (const Interruption&) {
    return {};  // the report of an interrupted run does without them
  }
  // More would not fit a line of the report.
  constexpr size_t kMostSizes = 3;
  std::vector<note::SizeReached> reached;
  for (const auto& [size, choice] : GreatestOf(survey_.sizes, read.choices)) {
    if (choice.value >= 0 && reached.size() < kMostSizes)
      reached.push_back({size.name, choice.value, choice.high});
  }
  return reached;
}

const Size* Explorer::SizeNamed(const std::string& name) const {
  if (!name.empty()) return &FindByName(named_, "size", name);
  const auto inner = std::ranges::find(survey_.sizes, false, &Size::outer);
  return survey_.sizes.empty()                                  ? nullptr
         : inner != survey_.sizes.end() && !inner->name.empty() ? &*inner
                                                                : survey_.sizes.data();
}

Text Explorer::TextOf(Made made, int size) {
  return {.text = std::move(made.text), .size = size, .derived = true};
}

}  // namespace sharklab::choices
