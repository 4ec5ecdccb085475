#include "generators/choices/survey.h"

#include <algorithm>
#include <map>
#include <set>

#include "generators/choices/learning.h"

namespace sharklab::choices {
namespace {

constexpr uint64_t kLargestExample = 3'000'000;

using Counts = std::map<SiteId, size_t>;

Counts CountsOf(std::span<const Choice> choices) {
  Counts counts;
  for (const Choice& choice : choices) ++counts[choice.site];
  return counts;
}

class Surveyor {
 public:
  Surveyor(Procedure& procedure, std::span<const std::string> samples) : procedure_(procedure) {
    for (const std::string& sample : samples) {
      if (Made read = procedure.Read(0, sample); read.ok)
        samples_.push_back(std::move(read.choices));
    }
  }

  Survey Run() {
    const std::optional<std::vector<Size>> known = procedure_.sizes();
    if (known) survey_.sizes = *known;
    FindExamples(known.has_value());
    std::ranges::copy(samples_, std::back_inserter(survey_.examples));
    if (known) return survey_;
    // Even a failure shows which sites come first.
    for (const std::vector<Choice>& example :
         survey_.examples.empty() ? attempts_ : survey_.examples)
      FindSizes(example);
    FindLaterSizes();
    FindRules();
    if (survey_.examples.empty()) FindExamples(true);
    return survey_;
  }

 private:
  // With small values everywhere, unless it is known which ones are sizes.
  void FindExamples(bool sizes_known) {
    constexpr size_t kEnough = 4;
    std::map<std::string, int> failures;
    for (uint64_t seed = 0; seed < 30 && survey_.examples.size() < (sizes_known ? 1 : kEnough);
         ++seed) {
      const auto scale = static_cast<int64_t>(2 + seed % 6 + (seed >= 24 ? 30 : 0));
      const Settings settings{
          .seed = seed,
          .magnitude = sizes_known && seed % 2 == 1 ? UINT64_MAX : static_cast<uint64_t>(scale),
          .hard_limit = sizes_known ? kMostChoices : kLargestExample,
          .plain = seed % 3 != 2};
      Made made =
          MakeWithRepairs(procedure_, 0, {settings, PlansOf(survey_, true, 0, scale)}, 20'000);
      if (made.ok) {
        survey_.examples.push_back(std::move(made.choices));
        continue;
      }
      if (attempts_.size() < kEnough) attempts_.push_back(std::move(made.choices));
      if (++failures[made.failure] >= failures[survey_.failure]) survey_.failure = made.failure;
      if (failures[kTooLarge] > 1) break;
    }
  }

  // A size is a value that, when it is raised, brings more choices or wider bounds. If the one at
  // that place is, this returns how often each site then comes.
  std::optional<Counts> CountsIfRaised(const std::vector<Choice>& example, size_t at,
                                       size_t at_its_site) {
    const Choice& choice = example[at];
    for (const uint64_t more : {2, 4, 12}) {
      Script script{{.magnitude = 3, .hard_limit = kLargestExample, .plain = true},
                    PlansOf(survey_, true, 0, 3),
                    example};
      script.replay[at].value =
          Plus(choice.value, std::min(more, Distance(choice.value, choice.high)));
      const Made raised = procedure_.Make(0, script);
      size_t widened = 0;
      for (size_t i = at + 1; i < std::min(example.size(), raised.choices.size()); ++i) {
        if (raised.choices[i].site == example[i].site && raised.choices[i].high > example[i].high)
          ++widened;
      }
      const bool bounds_many = widened > 0 && at_its_site <= std::max<size_t>(1, widened / 2);
      if (raised.progress > example.size() || bounds_many) return CountsOf(raised.choices);
    }
    return std::nullopt;
  }

  void FindSizes(const std::vector<Choice>& example) {
    constexpr size_t kMostSites = 60;
    constexpr uint64_t kFewCases = 8;  // so short a range is a list of cases
    if (example.size() > kLargestExample / 20) return;
    const Counts before = CountsOf(example);
    std::set<SiteId> tried;
    std::vector<std::pair<SiteId, Counts>> found;
    for (size_t at = 0; at < example.size() && tried.size() < kMostSites; ++at) {
      const Choice& choice = example[at];
      if (!tried.insert(choice.site).second || Distance(choice.low, choice.high) <= kFewCases)
        continue;
      std::optional<Counts> after = CountsIfRaised(example, at, before.at(choice.site));
      if (!after) continue;
      found.emplace_back(choice.site, std::move(*after));
      if (!IsSize(choice.site)) survey_.sizes.push_back({choice.site});
    }
    for (auto& entry : found) {
      Counts& after = entry.second;
      const auto repeats_more = [&](const Size& size) {
        return before.contains(size.site) && after[size.site] > before.at(size.site);
      };
      std::ranges::find(survey_.sizes, entry.first, &Size::site)->outer |=
          std::ranges::any_of(survey_.sizes, repeats_more);
    }
  }

  // In a tiny input, a size that an earlier one bounds has so few values that it looks like a list
  // of cases. The number of edges of a simple graph is one.
  void FindLaterSizes() {
    constexpr int64_t kRoomy = 10;
    if (survey_.sizes.empty()) return;
    Script script{{.magnitude = 2 * kRoomy, .hard_limit = kLargestExample / 20, .plain = true},
                  PlansOf(survey_, true, kRoomy, kRoomy)};
    const Made made = MakeWithRepairs(procedure_, 0, std::move(script), 10'000);
    if (made.ok) FindSizes(made.choices);
  }

  bool IsSize(SiteId site) const {
    return std::ranges::count(survey_.sizes, site, &Size::site) > 0;
  }

  // How well a set of rules does.
  struct Rating {
    // 1 for each input that is made at the first try, and less for getting some way.
    double score = 0;
    std::vector<Choice> failed;  // the longest of the others
  };
  static constexpr int kInputsRated = 6;

  Rating Rate(const std::vector<SitePlan>& rules) {
    Survey with_rules{survey_.sizes, rules};
    Rating rating;
    for (uint64_t seed = 0; seed < kInputsRated; ++seed) {
      Script script{{.seed = seed, .soft_limit = 2000, .hard_limit = 200'000, .plain = true},
                    PlansOf(with_rules, true, 30, 40)};
      for (SitePlan& plan : script.plans) {
        const auto size = std::ranges::find(survey_.sizes, plan.site, &Size::site);
        if (size != survey_.sizes.end() && size->outer && seed % 2 == 0) plan.least = plan.most = 0;
      }
      // Whole ranges hide a clash between values, and narrow ones a wrong order of sizes.
      script.settings.magnitude = seed < 2 ? 60 : UINT64_MAX;
      Made made = procedure_.Make(0, script);
      // A condition on the sizes themselves is for repairs to mend.
      if (!made.ok && made.progress < 6) made = MakeWithRepairs(procedure_, 0, script, 600);
      const auto progress = static_cast<double>(made.progress);
      work_ += made.progress + 100;
      rating.score += made.ok ? 1 : 0.5 * progress / (progress + 100);
      if (!made.ok && made.choices.size() >= rating.failed.size())
        rating.failed = std::move(made.choices);
    }
    return rating;
  }

  // Climbs from no rules at all, by the one change that helps most.
  void FindRules() {
    constexpr uint64_t kMostWork = 3'000'000;
    Rating best = Rate(survey_.rules);
    for (int round = 0; round < 6 && !best.failed.empty(); ++round) {
      const double before = best.score;
      for (const std::vector<SitePlan>& rules : Changes(survey_.rules, best.failed)) {
        if (work_ > kMostWork || best.failed.empty()) return;
        Rating rating = Rate(rules);
        if (rating.score < best.score + 0.05) continue;
        best = std::move(rating);
        survey_.rules = rules;
      }
      if (best.score == before) return;
    }
  }

  using Rules = std::vector<SitePlan>;

  // The rules with one change, for each of the last few sites before a failure.
  std::vector<Rules> Changes(const Rules& rules, const std::vector<Choice>& failed) const {
    constexpr size_t kMostSites = 6;
    std::vector<Rules> changes;
    std::set<SiteId> seen;
    for (size_t at = failed.size(); at-- > 0 && seen.size() < kMostSites;) {
      const SiteId site = failed[at].site;
      if (!seen.insert(site).second) continue;
      std::ranges::move(RulesFor(site, std::span(failed).first(at)), std::back_inserter(changes));
    }
    for (Rules& changed : changes) {
      for (const SitePlan& old : rules) {
        if (std::ranges::count(changed, old.site, &SitePlan::site) == 0) changed.push_back(old);
      }
    }
    return changes;
  }

  // What might hold for a site, alone or with the one before it.
  std::vector<Rules> RulesFor(SiteId site, std::span<const Choice> before) const {
    std::vector<Rules> guesses;
    const bool is_size = IsSize(site);
    for (const Size& size : survey_.sizes) {
      // The echo of one that has not come would only keep the input tiny.
      const bool has_come = std::ranges::count(before, size.site, &Choice::site) > 0;
      if (size.site != site && is_size && has_come)
        guesses.push_back({{site, Rule::kEcho, size.site}});
    }
    const SitePlan among = ValuesInSamples(site);
    if (among.argument != 0 || among.second_argument != 0) guesses.push_back({among});
    if (is_size) return guesses;
    for (const Rule rule :
         {Rule::kNotLast, Rule::kAtLeastLast, Rule::kAboveLast, Rule::kAtMostLast, Rule::kBelowLast,
          Rule::kDistinct, Rule::kNotFalling, Rule::kRising, Rule::kFalling, Rule::kLeast})
      guesses.push_back({{site, rule}});
    const SiteId previous = before.empty() ? site : before.back().site;
    if (previous == site || IsSize(previous)) return guesses;
    guesses.push_back({{previous, Rule::kEdgeStart}, {site, Rule::kEdgeEnd}});
    guesses.push_back({{previous, Rule::kLeast}, {site, Rule::kAboveLast}});
    return guesses;
  }

  SitePlan ValuesInSamples(SiteId site) const {
    SitePlan plan{site, Rule::kAmong};
    for (const std::vector<Choice>& sample : samples_) {
      for (const Choice& choice : sample) {
        const uint64_t offset = Distance(choice.low, choice.value);
        if (choice.site == site && offset < 128)
          (offset < 64 ? plan.argument : plan.second_argument) |= uint64_t{1} << offset % 64;
      }
    }
    return plan;
  }

  Procedure& procedure_;
  std::vector<std::vector<Choice>> samples_;
  std::vector<std::vector<Choice>> attempts_;
  Survey survey_;
  uint64_t work_ = 0;
};

}  // namespace

Survey SurveyOf(Procedure& procedure, std::span<const std::string> samples) {
  // One that knows its sizes states its bounds too.
  Learnt learnt = procedure.sizes() ? Learnt() : LearnLimits(procedure, samples);
  if (learnt.limits.empty()) return Surveyor(procedure, samples).Run();
  const std::shared_ptr<Procedure> within = procedure.Within(learnt.limits);
  Survey survey = Surveyor(*within, samples).Run();
  if (survey.examples.empty()) survey = Surveyor(*within, learnt.examples).Run();
  survey.limits = std::move(learnt.limits);
  return survey;
}

std::vector<SitePlan> PlansOf(const Survey& survey, bool by_rules, int64_t least, int64_t most) {
  std::vector<SitePlan> plans = by_rules ? survey.rules : std::vector<SitePlan>();
  for (const Size& size : survey.sizes) {
    if (std::ranges::count(plans, size.site, &SitePlan::site) == 0)
      plans.push_back(
          {.site = size.site, .is_size = true, .from_low = true, .least = least, .most = most});
  }
  return plans;
}

std::vector<std::pair<Size, Choice>> GreatestOf(std::span<const Size> sites,
                                                std::span<const Choice> choices) {
  std::vector<std::pair<Size, Choice>> greatest;
  for (const Size& size : sites) {
    std::optional<Choice> best;
    for (const Choice& choice : choices) {
      if (choice.site == size.site && (!best || choice.value > best->value)) best = choice;
    }
    if (best) greatest.emplace_back(size, *best);
  }
  return greatest;
}

}  // namespace sharklab::choices
