#include <algorithm>
#include <cstdlib>
#include <regex>

#include <fmt/core.h>

#include "base/text.h"
#include "core/program.h"
#include "runner/build/source_text.h"
#include "runner/build/toolchain.h"
#include "runner/embedded.h"
#include "runner/languages/java_source.h"
#include "runner/languages/language.h"
#include "runner/tracers/braces.h"

namespace sharklab {
namespace {

// From `java -version`, which says: openjdk version "25.0.1".
bool HasInstanceMain(const std::string& version) {
  const size_t quote = version.find('"');
  return quote != std::string::npos && std::atoi(version.c_str() + quote + 1) >= 25;
}

std::string HintForJava(std::string_view source, std::string_view /*messages*/) {
  return LayoutOfJava(source).compact
             ? "Methods outside a class need Java 25 or later. Put them in 'public class Main', "
               "with 'public static void main(String[] args)'."
             : "";
}

std::string HintForKotlin(std::string_view /*source*/, std::string_view messages) {
  return Contains(messages, "unresolved reference: readln")
             ? "readln() came with Kotlin 1.6, and this kotlinc is older, as Debian's is. Install "
               "a "
               "newer one, or write readLine()!!."
             : "";
}

// Left alone, the first heap would be a part of the machine's memory, and garbage would fill it.
void DefineHeap(Toolchain& toolchain, const Program& program) {
  toolchain.Define("heap", std::to_string(std::clamp<int64_t>(
                               program.limits.memory_bytes / kMegabyte / 4, 2, 64)));
}

std::string SetUpKotlin(Source& source, Toolchain& toolchain, Program& program) {
  static const std::regex kPackage(R"((?:^|\n)\s*package\s+([\w.]+))");
  const std::string code = CodeOnly(source.text, kJavaSyntax);
  std::smatch package;
  toolchain.Define(
      "class", (std::regex_search(code, package, kPackage) ? package.str(1) + "." : "") + "MainKt");
  DefineHeap(toolchain, program);
  return "";
}

// That of the file to start from: the source itself, unless another has a better claim.
JavaLayout LayoutWithMain(JavaLayout layout, const std::vector<std::string>& more_sources) {
  for (const std::string& path : more_sources) {
    if (layout.main_class == "Main") break;
    JavaLayout other = LayoutOfJava(ReadSource(path, kJavaSyntax));
    if (layout.main_class.empty() || other.main_class == "Main") layout = std::move(other);
  }
  return layout;
}

void AdviseOnNames(const JavaLayout& layout, Program& program) {
  if (layout.main_class != "Main") {
    program.notes.push_back(fmt::format(
        "the judge runs the class Main: rename {} to Main before submitting", layout.main_class));
  } else if (!layout.public_class.empty() && layout.public_class != "Main") {
    program.notes.push_back(fmt::format(
        "only Main may be public on the judge: remove 'public' from {} before submitting",
        layout.public_class));
  }
  if (!layout.package.empty()) {
    program.notes.push_back(fmt::format(
        "the judge allows no package: remove 'package {};' before submitting", layout.package));
  }
}

// Defines {class}, the one that has main, {heap} and {more_sources}.
std::string NameClasses(Source& source, Toolchain& toolchain, Program& program) {
  const JavaLayout own = LayoutOfJava(source.text);
  // Another of the files may be Main.java.
  if (!source.more_sources.empty()) program.copy_name = source.file_name.stem().native() + ".java";
  if (!own.public_class.empty()) program.copy_name = own.public_class + ".java";
  toolchain.DefineWords("more_sources", source.more_sources);
  const JavaLayout layout = LayoutWithMain(own, source.more_sources);
  toolchain.Define("class",
                   layout.package + (layout.package.empty() ? "" : ".") + layout.main_class);
  if (source.rules->java_needs_main && !program.epilogue) AdviseOnNames(layout, program);
  DefineHeap(toolchain, program);
  if (layout.main_class.empty()) return "No class has 'public static void main(String[] args)'.";
  if (layout.classic_main) return "";
  const std::string advice =
      "A main that is not 'public static void main(String[] args)' needs Java 25 or later";
  if (!HasInstanceMain(toolchain.identity()))
    return advice + ". Write it in that form, inside a class Main.";
  program.notes.push_back("a" + advice.substr(1) + ": check the judge's release before submitting");
  return "";
}

const std::string kJavaTool =
    "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xss64m -cp {tools} ";

// `editor` is a class of runner/java_tools, and `files` are what the edited program calls.
Rebuild EditedBy(const std::string& editor, EmbeddedFiles files) {
  return {.tools = {{"SourceEditor.java", embedded::kJavaSourceEditor},
                    {"Instrument.java", embedded::kJavaInstrumenter},
                    {"Widen.java", embedded::kJavaWidener}},
          .compile_tools =
              "javac -J-XX:TieredStopAtLevel=1 SourceEditor.java Instrument.java Widen.java",
          .files = std::move(files),
          .compile = kJavaTool + editor +
                     " {source} -nowarn -encoding UTF-8 -cp . {flags} -d classes {more_sources}",
          .steps_per_second = 50'000'000};
}

}  // namespace

const Syntax kJavaSyntax = {
    .triple_quotes = true,
    .file_calls =
        R"(\bnew\s+(java\.io\.)?(FileInputStream|FileReader|File)\s*\(|\bPaths?\.(get|of)\s*\()"
        R"(|\bsetOut\s*\(\s*new\s+PrintStream\s*\((?=\s*("|new\s+File)))",
    .writing_calls =
        R"(\bnew\s+(?:java\.io\.)?(?:FileWriter|FileOutputStream|PrintWriter|PrintStream)\s*\((?:\s*new\s+File\s*\()?(?=\s*"))",
    .name_is_every_argument = true,
    .long_suffix = "L"};

Language JavaLanguage() {
  const std::string java =
      "java {run_flags} -Xms{heap}m -Xmx{memory}m -XX:+UseSerialGC -XX:-UsePerfData "
      "-Dfile.encoding=UTF-8"
      // The JVM would print its own warnings among the answers.
      " -XX:+IgnoreUnrecognizedVMOptions -XX:+DisplayVMOutputToStderr -Xlog:disable "
      "-Xlog:all=warning:stderr";
  // Each case's classes are new, so the optimising compiler and the verifier only cost time.
  const std::string warm =
      " -Xmn16m -XX:TieredStopAtLevel=1"
      " -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote";
  // Otherwise a compiled loop could not be stopped, and its time would count for the line after it.
  const std::string stoppable = " -XX:+UseCountedLoopSafepoints -XX:LoopStripMiningIter=1000";
  const Rebuild wide = EditedBy("Widen", {{"sharklab/Wide.java", embedded::kJavaWide}});
  return {
      .name = "java",
      .extensions = ".java",
      .syntax = &kJavaSyntax,
      .grammar = &syntax::kJavaGrammar,
      .calls = CallAdapter{syntax::DefinitionsInJava, JavaWithMain, "java-newest"},
      .tool = "javac",
      .package = "default-jdk-headless",
      .judged_as = "java",
      .identify = "java -XX:-UsePerfData -XX:+SuppressFatalErrorMessage -version",
      .ignored_variables = "JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS JDK_JAVAC_OPTIONS",
      .compile =
          "{tool} -J-XX:TieredStopAtLevel=1 {dialect} -encoding UTF-8 -cp . {flags} -d classes "
          "{source} {more_sources}",
      .dialects = {{"java8", "--release 8", "Java 8"},
                   {"java11", "--release 11", "Java 11"},
                   {"java15", "--release 15", "Java 15",
                    "needs more than Java 11: choose Java 15 when you submit"},
                   {"java17", "--release 17", "Java 17"},
                   {"java21", "--release 21", "Java 21"},
                   {"java-newest", "", "the installed Java",
                    "needs more than Java 11: check the judge's release before submitting"}},
      .run = java + " -cp {build}/classes {class}",
      .host = HostRecipe{.files = {{"SharklabHost.java", embedded::kJavaHost}},
                         .compile = "javac SharklabHost.java",
                         .run = java + warm + " -cp {host} SharklabHost {build}/classes {class}"},
      .draft =
          Rebuild{.tools = {{"Draft.java", embedded::kJavaDraft}},
                  .compile_tools = "javac -J-XX:TieredStopAtLevel=1 Draft.java",
                  .compile = kJavaTool +
                             "Draft {source} {dialect} -Xmaxerrs 1000 -Xdiags:compact -nowarn "
                             "-proc:none -encoding UTF-8 -cp . {flags} -d classes {more_sources}"},
      .probe = EditedBy("Instrument", {{"sharklab/Probe.java", embedded::kJavaProbe},
                                       {"sharklab/Threads.java", embedded::kJavaProbeThreads}}),
      .sampler = Rebuild{.tools = {{"SharklabSampler.java", embedded::kJavaSampler}},
                         .compile_tools = "javac -J-XX:TieredStopAtLevel=1 SharklabSampler.java",
                         .run = java + stoppable +
                                " -cp {tools}:{build}/classes SharklabSampler {class} {source}"},
      .tracer =
          Rebuild{.adapt = TracedJava, .files = {{"sharklab/Tracer.java", embedded::kJavaTracer}}},
      .wide = wide,
      .overflow_finder = wide,
      .debugger =
          "d=$(mktemp -d) && javac -g {flags} -d $d {copy} && "
          "{ java -agentlib:jdwp=transport=dt_socket,server=y,address=127.0.0.1:5005 -cp $d "
          "{class} < {input} & } && "
          "sleep 1 && jdb -attach 127.0.0.1:5005",
      .empty_program = "public class Main { public static void main(String[] words) {} }",
      .signs = {{Sign::kStackOverflow, "java.lang.StackOverflowError"},
                {Sign::kOutOfMemory, "java.lang.OutOfMemoryError"},
                {Sign::kUncaughtException, "Exception in thread"},
                {Sign::kCause, "Exception in thread \""},
                {Sign::kInputEnded, "NoSuchElement"},
                {Sign::kFileMissing, "NoSuchFile"},
                {Sign::kNoResource, "Could not reserve enough space"},
                {Sign::kNoResource, "Could not allocate compressed class"},
                {Sign::kNoResource, "insufficient memory for the Java"},
                {Sign::kNoResource, "unable to create native thread"}},
      .prepare = NameClasses,
      .hint = HintForJava};
}

Language KotlinLanguage() {
  Language kotlin = JavaLanguage();
  kotlin.name = kotlin.package = kotlin.judged_as = "kotlin";
  kotlin.dialects = {{}};
  kotlin.debugger.clear();
  kotlin.calls.reset();
  kotlin.draft = kotlin.tracer = kotlin.probe = kotlin.wide = kotlin.overflow_finder = std::nullopt;
  kotlin.extensions = ".kt";
  kotlin.tool = "kotlinc";
  kotlin.compile =
      "{tool} -J-XX:TieredStopAtLevel=1 -nowarn {flags} -include-runtime -d main.jar {source}";
  // Its library keeps what it has read of stdin, so the host must load that afresh too.
  kotlin.link = "unzip -q main.jar -d classes";
  kotlin.empty_program = "fun main() {}";
  kotlin.prepare = SetUpKotlin;
  kotlin.hint = HintForKotlin;
  return kotlin;
}

}  // namespace sharklab
