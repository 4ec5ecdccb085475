#include "runner/hosts/host_testing.h"

namespace sharklab {
namespace {

using JavaScriptHost = HostTest;

TEST_F(JavaScriptHost, GlobalsAndPatchedPrototypesStartAnew) {
  ExpectNoLeak("a.js", R"(
console.log(typeof leaked, typeof [].last, Math.max(1, 2), require.main === module);
leaked = require('fs').readFileSync('/dev/stdin', 'utf8');
Array.prototype.last = () => 1;
Math.max = Math.min;
process.stdout.write(leaked);
require('fs').writeSync(1, 'direct\n');
console.log = null;)");
}

TEST_F(JavaScriptHost, BuiltInNamesThatWereAssignedToComeBack) {
  ExpectNoLeak("a.js", "console.log(typeof Map);\nMap = [];\nconsole = 1;");
}

TEST_F(JavaScriptHost, StreamsAndTimersAreWaitedFor) {
  ExpectNoLeak("a.js", R"(
const lines = [];
require('readline').createInterface({input: process.stdin, output: process.stdout})
  .on('line', (line) => lines.push(line))
  .on('close', async () => { await null; setTimeout(() => console.log(lines), 5); });)");
}

TEST_F(JavaScriptHost, EachWayOfEndingKeepsItsCodeAndItsOutput) {
  ExpectNoLeak("a.js", R"(
const way = require('fs').readFileSync(0, 'utf8');
console.log(way);
process.on('exit', () => way.includes('exit') && console.log('bye'));
try { eval(way); } finally { console.log('after'); })",
               {JobOf("process.exit(42)"), JobOf("null.x"), JobOf("process.exitCode = 3"),
                JobOf("Promise.reject(1)"), JobOf("require('fs').closeSync(0)"), JobOf("0")});
}

}  // namespace
}  // namespace sharklab
