#include "base/text.h"
#include "tests/workspace.h"

namespace sharklab {
namespace {

using Traces = Workspace;

TEST_F(Traces, OfATestShowGridsAndOpenADebugger) {
  Put("1.in", "2\n");
  Put("my a.py",
      "n = int(input())\ng = [[0] * n for _ in range(n)]\ng[1][0] = 17\nprint(g[n][0])\n");
  const std::string out = Shell("sharklab test custom 'my a.py' 1.in --trace").out;
  EXPECT_THAT(out, testing::ContainsRegex("3  g\\[1\\]\\[0\\] = 17 +g = +0 +0\n +\\[17\\] +0\n"));
  EXPECT_THAT(out, HasSubstr("It ended there"));
  const std::string debugger =
      Shell("sharklab test custom 'my a.py' 1.in --trace --json").Json()["trace"]["debugger"];
  EXPECT_THAT(Shell("printf 'next\\nnext\\np n * 21\\nquit\\n' | { " + debugger + "; }").out,
              HasSubstr("42"));
}

TEST_F(Traces, SayWhyThereIsNone) {
  Put("1.in", "2\n");
  EXPECT_THAT(Shell("sharklab test custom /bin/cat 1.in --trace").out,
              HasSubstr("There is no trace: it takes a program's source"));
}

// A script added to the page works its controls, and writes what it sees into the title.
TEST_F(Traces, ThePageStepsBesideTheSourceAndDrawsTheInput) {
  Put("input.spec", "n: 3..3\ntree(n), w: 5..5\ng[2][2]: chars \"#\"\n");
  Put("ref.py", "print(1)");
  Put("a.py", "tag = '</script><img src=x>'\ng = [[0, 0]]\ng[0][1] = 9\nprint(2)\n");
  Shell("sharklab stress custom a.py --spec input.spec --ref ref.py --trace --html page.html");
  const std::string driver = R"(
    const all = (selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent).join(',');
    const seen = [all('#trace-source .hot td:first-child')];
    document.getElementById('trace-next').click();
    document.getElementById('trace-panes').dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowRight'}));
    seen.push(all('#trace-source .hot td:last-child'), all('.changed'), all('#trace-variables th'));
    seen.push(document.images.length, document.querySelectorAll('circle').length, all('.label'), all('.solid'));
    document.title = seen.join('|');
  )";
  EXPECT_THAT(InBrowser("page.html", driver),
              HasSubstr("<title>1|g[0][1] = 9|9|tag,g|0|3|5,5|#,#,#,#</title>"));
}

}  // namespace
}  // namespace sharklab
