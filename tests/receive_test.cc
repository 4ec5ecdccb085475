#include "tests/workspace.h"

namespace sharklab {
namespace {

constexpr const char* kCompanionClient = R"py(import http.client, json, re, signal, subprocess, sys
listener = subprocess.Popen(["sharklab", "receive", "--port", "0"], cwd="in",
                            stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
port = int(re.search(r"127.0.0.1:(\d+)", listener.stderr.readline())[1])
def send(headers={}, body=None, **changes):
    problem = {"name": "A. Sum", "url": "https://codeforces.com/contest/1/problem/A",
               "timeLimit": 1500, "memoryLimit": 64, "tests": [{"input": "1 2\n", "output": "3\n"}]}
    client = http.client.HTTPConnection("127.0.0.1", port)
    client.request("POST", "/", json.dumps({**problem, **changes}) if body is None else body,
                   {"Content-Type": "application/json", **headers})
    print(client.getresponse().status, end=" ")
try:
    exec(open("steps.py").read())
finally:
    listener.send_signal(signal.SIGINT)
print("exit", listener.wait(), end="")
)py";

class Receiving : public Workspace {
 protected:
  // Runs Python statements against a listener on a free port. Each `send` prints its status.
  std::string Statuses(const std::string& statements) const {
    Put("client.py", kCompanionClient);
    Put("steps.py", statements);
    return Shell("mkdir -p in; python3 client.py").out;
  }
};

TEST_F(Receiving, AProblemBecomesAFolderThatCanBeTested) {
  EXPECT_EQ(Statuses("send({'Origin': 'chrome-extension://abc'})"), "200 exit 0");
  Put("sum.c", "int main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", a + b); }");
  EXPECT_THAT(Shell("sharklab test in/A-Sum sum.c").out,
              HasSubstr("1 of 1 case passed. Limits: 1.5 s, 64 MB"));
  EXPECT_THAT(Get("in/A-Sum/sharklab.toml"), HasSubstr("codeforces"));
}

TEST_F(Receiving, NamesStayInsideAndNoFileIsReplaced) {
  Put("in/A-Sum/sample-1.in", "mine");
  EXPECT_EQ(Statuses("send(); send(name='../../up', group='../down', batch={'size': 2})"),
            "200 200 exit 0");
  EXPECT_EQ(Get("in/A-Sum/sample-1.in"), "mine");
  EXPECT_EQ(Shell("find . -name '*.out' | sort").out,
            "./in/A-Sum-2/sample-1.out\n./in/down/up/sample-1.out\n");
}

TEST_F(Receiving, RefusesPagesOtherHostsLargeBodiesAndNonsense) {
  EXPECT_EQ(
      Statuses("send({'Origin': 'https://example.com'}); send({'Host': 'example.com'}); "
               "send({'Content-Type': 'text/plain'}); send({'Content-Length': '9000000'}, ''); "
               "send(body='[1'); send(tests=7)"),
      "403 403 415 413 400 400 exit 0");
  EXPECT_EQ(Shell("ls in").out, "");
}

}  // namespace
}  // namespace sharklab
