#include "base/text.h"
#include "tests/workspace.h"

namespace sharklab {
namespace {

class Installed : public Workspace {
 protected:
  void SetUp() override {
    ASSERT_EQ(
        Shell("cmake --install " + ShellWord(SHARKLAB_BINARY_DIR) + " --prefix $PWD/usr").exit_code,
        0);
  }

  std::string Completions(const std::string& line) const {
    return Shell("source usr/share/bash-completion/completions/sharklab; COMP_WORDS=(sharklab " +
                 line +
                 "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _sharklab; echo -n \"${COMPREPLY[*]}\"")
        .out;
  }
};

TEST_F(Installed, HasAManPageAndCompletion) {
  EXPECT_THAT(Shell("usr/bin/sharklab --version").out, testing::StartsWith("sharklab 0."));
  const Reply page = Shell("groff -man -ww -Tascii -P-cbou usr/share/man/man1/sharklab.1");
  EXPECT_EQ(page.err, "");
  EXPECT_THAT(page.out, HasSubstr("--shard K/N"));
  EXPECT_EQ(Completions("st"), "stress");
  EXPECT_EQ(Completions("stress ''"), "baby teen custom");
  EXPECT_EQ(Completions("stress baby --sh"), "--shard");
  EXPECT_EQ(Completions("gen teen --family d"), "deep");
  EXPECT_EQ(Completions("stress baby ''"), "");
}

}  // namespace
}  // namespace sharklab
