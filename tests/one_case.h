#pragma once

#include <string>

#include "base/text.h"
#include "tests/workspace.h"

namespace sharklab {

// Judges programs on one board whose answer is N + 1, so that a line of code can be right.
class OneCase : public Workspace {
 protected:
  nlohmann::json Judge(const std::string& file, const std::string& source,
                       const std::string& flags = "") const {
    Put("case.in", "2\n9 1\n1 0\n");
    Put(file, source);
    const Reply reply = Shell("sharklab test baby " + ShellWord(file) + " case.in --json " + flags);
    EXPECT_EQ(Get(file), source);
    EXPECT_NE(reply.exit_code, 2) << reply.err;
    nlohmann::json report = reply.Json();
    EXPECT_EQ(reply.exit_code, report["verdict"] == "AC" ? 0 : 1);
    return report;
  }

  // `words` must be somewhere in the report.
  static void Expect(const nlohmann::json& report, const std::string& verdict,
                     const std::string& words = "") {
    EXPECT_EQ(report["verdict"], verdict) << report;
    EXPECT_THAT(report.dump(), HasSubstr(words));
  }

  // A C program that reads N and then runs `body`.
  static std::string InC(const std::string& body) {
    return "#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
           "#include <unistd.h>\nint n;\nint main(void) { scanf(\"%d\", &n);\n" +
           body + "\n}\n";
  }
};

}  // namespace sharklab
