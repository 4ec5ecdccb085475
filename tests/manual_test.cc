// Runs the commands of each console block in the manual, and compares what they print.
#include <regex>

#include "base/text.h"
#include "tests/workspace.h"

namespace sharklab {
namespace {

struct ShownCommand {
  std::string command;
  std::vector<std::string> output;
};

// Without what is measured, and so differs from run to run, or the spacing that follows from it.
std::string Steady(std::string_view line) {
  static const std::regex kMeasured(
      R"(\b\d[\d,.]*( (ns|µs|ms|s|MB|others?)\b|x\??)|±\S+|(█|▉|▊|▋|▌|▍|▎|▏)+)");
  const std::string steady = std::regex_replace(std::string(line), kMeasured, "#");
  const std::vector<std::string_view> words = Words(steady);
  return Join({words.begin(), words.end()}, " ");
}

std::vector<ShownCommand> CommandsIn(const std::string& page) {
  std::vector<ShownCommand> commands;
  bool inside = false;
  for (const std::string_view line : Lines(page)) {
    if (line.starts_with("```")) {
      inside = line == "```console";
    } else if (inside && line.starts_with("$ ")) {
      commands.push_back({std::string(line.substr(2))});
    } else if (inside) {
      commands.back().output.push_back(Steady(line));
    }
  }
  return commands;
}

// A line of "..." stands for any lines.
bool Fits(std::span<const std::string> shown, std::span<const std::string_view> printed) {
  // Whether a second fix is shown depends on how soon the first was found.
  if (shown.empty())
    return printed.empty() || (printed.size() > 1 && printed[1].starts_with("Or this one"));
  if (shown[0] == "...")
    return Fits(shown.subspan(1), printed) || (!printed.empty() && Fits(shown, printed.subspan(1)));
  return !printed.empty() && shown[0] == Steady(printed[0]) &&
         Fits(shown.subspan(1), printed.subspan(1));
}

TEST(ManualCheck, ForgivesOnlyWhatIsMeasuredOrLeftOut) {
  const std::vector<std::string> shown =
      CommandsIn("```console\n$ a\ntook 3.1 ms\n...\nanswer 6\n```\n")[0].output;
  EXPECT_TRUE(Fits(shown, Lines("took  2 s\nmore\nanswer 6\n")));
  EXPECT_FALSE(Fits(shown, Lines("took 2 s\nanswer 5\n")));
  EXPECT_FALSE(Fits(shown, Lines("took 2 s\nanswer 6\nmore\n")));
}

class Manual : public Workspace, public testing::WithParamInterface<std::string> {};

TEST_P(Manual, ShowsWhatItsCommandsPrint) {
  const std::vector<ShownCommand> commands =
      CommandsIn(ReadFile(fs::path(SHARKLAB_SOURCE_DIR) / GetParam()));
  ASSERT_FALSE(commands.empty());
  if (SHARKLAB_SANITIZED) GTEST_SKIP() << "the sanitizers would change the rankings";
  // scripts/run stands for the program that has been built already.
  std::string script =
      "cp -r $SOURCE/examples .; mkdir scripts shown; ln -s $(command -v sharklab) scripts/run\n"
      "shown=$PWD/shown; export XDG_STATE_HOME=$PWD/state\n";
  for (size_t i = 0; i < commands.size(); ++i)
    script += "{ " + commands[i].command + "\n} >$shown/" + std::to_string(i) + " 2>&1\n";
  Shell(script);
  for (size_t i = 0; i < commands.size(); ++i) {
    const std::string printed = Get("shown/" + std::to_string(i));
    EXPECT_TRUE(Fits(commands[i].output, Lines(printed))) << "$ " << commands[i].command << "\n"
                                                          << printed;
  }
}

std::vector<std::string> PagesWithCommands() {
  std::vector<std::string> pages = {"README.md", "README.ko.md"};
  for (const auto& file : fs::directory_iterator(SHARKLAB_SOURCE_DIR "/docs")) {
    if (Contains(ReadFile(file), "```console"))
      pages.push_back("docs/" + file.path().filename().native());
  }
  return pages;
}

INSTANTIATE_TEST_SUITE_P(Pages, Manual, testing::ValuesIn(PagesWithCommands()),
                         [](const auto& test) {
                           return std::regex_replace(test.param, std::regex("[^A-Za-z]"), "_");
                         });

TEST_F(Workspace, HelpOpensWithOneScreenAndTheManualHasEveryFlag) {
  const std::string manual = ReadFile(SHARKLAB_SOURCE_DIR "/docs/commands.md");
  const std::regex flag(R"(\n  (--[a-z-]+))");
  for (const std::string command : {"stress", "test", "audit", "bench", "compare", "hunt", "solve",
                                    "gen", "mistakes", "list", "init", "receive"}) {
    const std::string help = Shell("sharklab " + command + " --help").out;
    EXPECT_LE(Lines(help.substr(0, help.find("\nOther flags:"))).size(), 24U) << help;
    EXPECT_THAT(manual, HasSubstr("`" + command));
    for (std::sregex_iterator one(help.begin(), help.end(), flag), end; one != end; ++one)
      EXPECT_TRUE(Contains(manual, "`" + one->str(1))) << one->str(1);
  }
}

}  // namespace
}  // namespace sharklab
