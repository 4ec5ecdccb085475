#include "explain/fix/schemata.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.h"

namespace sharklab::fix {
namespace {

using Options = std::vector<std::pair<size_t, const Alternative*>>;

class Weaver {
 public:
  Weaver(const Outline& outline, const Harness& harness, std::span<const Edit* const> edits)
      : outline_(outline), tokens_(outline.tokens), harness_(harness) {
    for (size_t index = 0; index < edits.size(); ++index) {
      for (const Alternative& one : edits[index]->alternatives)
        (one.site != kNone ? at_sites_[one.site] : before_[one.before]).emplace_back(index, &one);
    }
  }

  Schemata Run(const std::set<size_t>& left_alone) {
    std::map<size_t, size_t> starting;
    for (size_t site = 0; site < outline_.sites.size(); ++site) {
      if (outline_.sites[site].kind != Site::kFixed && !left_alone.contains(site))
        starting[outline_.sites[site].span.first] = site;
    }
    const std::map<size_t, std::string_view> first_values = FirstValues();
    // After a first #include, which may be precompiled, and before any macro.
    size_t at = 0;
    while (tokens_[0].Is("#") && tokens_[1].Is("include") && tokens_[at].line == tokens_[0].line)
      ++at;
    if (!harness_.comes_last) {
      CopyUpTo(tokens_[at].begin);
      Write(fmt::format("\n{}\n", harness_.text));
    }
    for (; at <= tokens_.size(); ++at) {
      if (before_.contains(at)) WriteNewStatements(at);
      if (first_values.contains(at)) {
        CopyUpTo(tokens_[at].begin);
        Write(fmt::format(" = {}", first_values.at(at)));
      }
      if (!starting.contains(at)) continue;
      CopyUpTo(tokens_[at].begin);
      WriteSite(starting[at]);
      const size_t end = outline_.sites[starting[at]].span.end;
      copied_ = tokens_[at = end - 1].end();
    }
    CopyUpTo(tokens_.source().size());
    if (harness_.comes_last) Write(fmt::format("\n{}", harness_.text));
    return std::move(result_);
  }

 private:
  void Write(std::string_view text, std::map<int, size_t>* owners = nullptr, size_t owner = 0) {
    const int last = line_ + static_cast<int>(std::ranges::count(text, '\n'));
    for (; owners != nullptr && line_ < last; ++line_) (*owners)[line_] = owner;
    line_ = last;
    result_.text += text;
  }

  void CopyUpTo(size_t byte) {
    Write(tokens_.source().substr(copied_, byte - copied_));
    copied_ = byte;
  }

  // One that a lambda uses must be set only once.
  bool IsCaptured(const Variable& variable) const {
    for (size_t at = variable.scope.first; at < variable.scope.end; ++at) {
      if (outline_.VariableNamedAt(at) != &variable) continue;
      for (const Statement* outer = outline_.StatementAt(at);
           outer != nullptr && outer->span.first > variable.at; outer = outline_.OwnerOf(*outer)) {
        if (Mentions(tokens_, outer->head, "->")) return true;
      }
    }
    return false;
  }

  // For local variables that have none, by the token after each.
  std::map<size_t, std::string_view> FirstValues() const {
    std::map<size_t, std::string_view> values;
    for (const Variable& variable : outline_.variables) {
      const Statement* const statement =
          harness_.null.empty() ? nullptr : outline_.StatementAt(variable.at);
      if (statement == nullptr || !outline_.blocks[statement->block].runs ||
          variable.declared_type.empty())
        continue;
      const size_t after = ValueFrom(tokens_, variable.at, statement->head).end;
      const bool is_local = statement->kind == Statement::kLoop ||
                            variable.declared_type.first == statement->span.first;
      if (!is_local || !tokens_[after].Is(", ;") ||
          Mentions(tokens_, variable.declared_type, "final") || IsCaptured(variable))
        continue;
      const bool is_primitive = variable.type.dimensions == 0 &&
                                Mentions(tokens_, variable.declared_type, harness_.cast_types);
      values[after] = is_primitive                          ? "0"
                      : variable.type == Type{Type::kTruth} ? "false"
                                                            : harness_.null;
    }
    return values;
  }

  void WriteOption(const std::string& text, size_t edit) {
    const bool is_one_line = !Contains(text, "\n");
    Write(fmt::format("{} {}\n", text, is_one_line ? kOptionalLine : ""), &result_.edits, edit);
  }

  void WriteNewStatements(size_t before) {
    CopyUpTo(tokens_[before].begin);
    Write(fmt::format("{}\n", harness_.fence));
    for (const auto& [index, one] : before_[before])
      WriteOption(fmt::format("if ({} == {}) {{ {} }}", harness_.chosen, index + 1, one->text),
                  index);
    Write(harness_.fence);
  }

  // All options of a choice must have one type.
  std::string CastOf(const Site& site) const {
    if (site.kind == Site::kCondition) return "!!";
    const Span type = site.declared_type;
    const size_t word = tokens_.Find(type, harness_.cast_types);
    const bool is_array =
        tokens_.Find(type, "[") < type.end || tokens_[site.span.first - 2].Is("]");
    if (word >= type.end || (is_array && !site.is_element)) return "";
    return fmt::format("({})", tokens_[word].text);
  }

  void WriteSite(size_t index) {
    // A longer chain of tests would be slow, and too deep for a compiler.
    constexpr size_t kOptionsInAGroup = 32;
    const Site& site = outline_.sites[index];
    const bool statement = site.kind == Site::kStatement;
    const std::string cast = CastOf(site);
    const auto body = [&](std::string_view text) {
      return statement ? fmt::format("{{ {} }}", text) : fmt::format("{}({})", cast, text);
    };
    const auto test = [&](std::string_view left, std::string_view sign, size_t number) {
      return fmt::format(fmt::runtime(statement ? "if ({} {} {}) " : "{} {} {} ? "), left, sign,
                         number);
    };
    const std::string open = statement ? "{ " : "(";
    const std::string close = statement ? " }" : ")";
    const std::string otherwise = statement ? " else" : " :";
    const std::string original = body(tokens_.TextOf(site.span));
    const auto write_own = [&](const std::string& text) { Write(text, &result_.sites, index); };

    Write("\n");
    write_own(std::string(site.kind == Site::kEffect ? harness_.discard : "") + open +
              test(harness_.hook, "<=", 0) + original + otherwise + "\n");
    const Options& options = at_sites_[index];
    for (size_t first = 0; first < options.size(); first += kOptionsInAGroup) {
      const auto group =
          std::span(options).subspan(first, std::min(kOptionsInAGroup, options.size() - first));
      write_own(test(harness_.chosen, "<=", group.back().first + 1) + open + "\n");
      for (const auto& [edit, one] : group)
        WriteOption(test(harness_.chosen, "==", edit + 1) + body(one->text) + otherwise, edit);
      write_own(original + close + otherwise + "\n");
    }
    write_own(original + close + "\n");
  }

  const Outline& outline_;
  const Tokens& tokens_;
  const Harness& harness_;
  std::map<size_t, Options> at_sites_;
  std::map<size_t, Options> before_;
  Schemata result_;
  size_t copied_ = 0;
  int line_ = 1;
};

}  // namespace

Schemata SchemataOf(const Outline& outline, const Harness& harness,
                    std::span<const Edit* const> edits, const std::set<size_t>& left_alone) {
  return Weaver(outline, harness, edits).Run(left_alone);
}

}  // namespace sharklab::fix
