// C and C++.
#include <regex>

#include "base/files.h"
#include "core/program.h"
#include "runner/build/cache.h"
#include "runner/build/toolchain.h"
#include "runner/embedded.h"
#include "runner/languages/c_hints.h"
#include "runner/languages/language.h"
#include "runner/probes/assembly.h"
#include "runner/probes/report.h"
#include "runner/tracers/braces.h"
#include "runner/twins/wide_c.h"

namespace sharklab {
namespace {

// As in #include <testlib.h> or <atcoder/all>.
bool NamesALocalHeaderInBrackets(const Source& source) {
  std::error_code unreadable;
  // However the source names them, AtCoder's headers name each other in brackets.
  if (Contains(source.text, "atcoder/") && is_directory(source.home / "atcoder", unreadable))
    return true;
  return std::ranges::any_of(Lines(source.text), [&](std::string_view line) {
    const size_t open = line.find('<');
    if (!Trim(line).starts_with('#') || open == std::string_view::npos) return false;
    const std::string_view name = line.substr(open + 1, line.find('>') - open - 1);
    return (Contains(name, ".") || Contains(name, "/")) && exists(source.home / name, unreadable);
  });
}

std::string SetUpC(Source& source, Toolchain& toolchain, Program& program) {
  // Last, so that a program named 'queue' hides no header. Only if need be, since the compiler then
  // searches that folder last for quoted names too.
  std::vector<std::string> headers = {
      NamesALocalHeaderInBrackets(source) ? "-idirafter" : "-iquote", source.home};
  for (const std::string& folder : source.header_folders)
    headers.insert(headers.end(), {"-I", folder});
  toolchain.DefineWords("headers", headers);
  if (program.sanitized) {
    program.environment.emplace_back("ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0");
    program.environment.emplace_back("UBSAN_OPTIONS=print_stacktrace=1");
  }
  return "";
}

std::vector<std::string> AskedAbout(std::string_view source) {
  std::vector<std::string> names;
  for (size_t at = 0; (at = source.find("__has_include", at)) != std::string_view::npos;) {
    if ((at = source.find_first_of("\"<", at)) == std::string_view::npos) break;
    const std::string_view rest = source.substr(at + 1, 200);
    names.emplace_back(rest.substr(0, rest.find_first_of("\">\n")));
  }
  return names;
}

std::pair<std::string, std::string> SlowHeader(const Source& source, const Toolchain& toolchain) {
  static const std::regex kFirst(R"(#\s*(pragma|include\s*[<"]([^>"]*)))");
  std::smatch first;
  if (!Contains(toolchain.identity(), "Free Software Foundation")) return {};
  if (!source.first_header.empty()) return {source.first_header, "<" + source.first_header + ">"};
  // A pragma that comes before it would change how the header is compiled.
  if (!std::regex_search(source.text, first, kFirst)) return {};
  if (first[2] == "bits/stdc++.h") return {first[2], "<bits/stdc++.h>"};
  if (first[2] != "testlib.h") return {};
  std::vector<std::filesystem::path> folders = {source.home};
  folders.insert(folders.end(), source.header_folders.begin(), source.header_folders.end());
  folders.insert(folders.end(), toolchain.search_folders().begin(),
                 toolchain.search_folders().end());
  for (const std::filesystem::path& folder : folders) {
    if (!exists(folder / "testlib.h")) continue;
    // Many problems carry a copy, and those that are alike share one precompiled header of 60 MB.
    const std::string text = ReadFile(folder / "testlib.h");
    return {first[2], '"' + (FolderOf({{"testlib.h", text}}) / "testlib.h").native() + '"'};
  }
  return {};
}

// Unless told otherwise, testlib gives partial points the exit codes of its verdicts.
const std::string kJudgeFlags = " {dialect} -O2 {compile_flags} -DPC_BASE_EXIT_CODE=50 -w";

// Only the end of stderr is kept, and the first error is the one that matters.
const std::string kGnuCompile =
    "{tool}" + kJudgeFlags + " {precompiled} {headers} {flags} -fmax-errors=3 -MD -c {source}";

const std::string kOverflowFlags = " -fsanitize=signed-integer-overflow -fno-sanitize-recover=all";

void AddProbeTable(const std::filesystem::path& folder, const std::string& source_name) {
  const ProbedAssembly probed = WithProbeTable(ReadFile(folder / "Main.s"), source_name);
  ReplaceFile(folder / "Main.s", probed.assembly);
  ReplaceFile(folder / kBlocksFile, probed.blocks);
}

Rebuild GnuProbe() {
  // Without optimisation, blocks keep to their lines and the library's code stays out of them.
  const std::string flags = " -O0 -g1 -fsanitize-coverage=trace-pc,trace-cmp";
  return {.tools = {{"probe.c", embedded::kNativeProbe}},
          .compile_tools = "{tool} -x c -O2 -c probe.c",
          .precompile_flags = flags,
          .compile = kGnuCompile + flags + " -S",
          .edit = AddProbeTable,
          .finish = "{tool} -c Main.s",
          .objects = " {tools}/probe.o",
          .steps_per_second = 150'000'000};
}

Language GnuLanguage(const std::string& name, std::string extensions, const std::string& tool,
                     std::string (*traced)(std::string_view), std::vector<Dialect> dialects) {
  return {
      .name = name,
      .extensions = std::move(extensions),
      .syntax = &kCSyntax,
      .tool = tool,
      .package = tool,
      .judged_as = name,
      // The hints rely on its plain quotes.
      .build_locale = "C",
      .path_variables =
          "CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH LD_LIBRARY_PATH COMPILER_PATH",
      .ignored_variables = "MALLOC_PERTURB_ MALLOC_CHECK_",
      .path_flags = "-I -L -B -include -imacros -iquote -isystem -idirafter --sysroot",
      .compile = kGnuCompile,
      .depfile = "Main.d",
      .dialects = std::move(dialects),
      .link = "{tool} Main.o {more} {flags} -lm -o main",
      .quick_link_flags = " -fuse-ld=gold",
      .static_flags = " -static",
      .sanitizer_flags =
          " -Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_DEBUG "
          "-D_GLIBCXX_SANITIZE_VECTOR"
          // These take a quarter of the build, and find little that the others do not.
          " -fno-sanitize=vptr,alignment,null,object-size,pointer-overflow,nonnull-attribute",
      // Otherwise most of a helper's build goes into the parts of testlib that it never calls.
      .quick_build_flags = " -O1 -fwhole-program",
      // The last leaves out the notes, which would crowd out the errors.
      .draft_flags = " -O0 -fmax-errors=0 -fno-diagnostics-show-caret -fcompare-debug-second",
      .run = "{build}/main",
      .native = true,
      .host =
          HostRecipe{
              {{"host.c", embedded::kNativeHost}, {"protocol.h", embedded::kProtocol}},
              "{tool} -x c -O2 -U_FORTIFY_SOURCE -fno-stack-protector -c host.c",
              "{tool} {build}/Main.o {host}/host.o {more} {flags} -lm -o host "
              "-Wl,--wrap=_exit,--wrap=_Exit,--wrap=read,--wrap=__read,--wrap=write,--wrap=__write,"
              "--wrap=__fstat64,--wrap=__lseek64",
              "{linked}/host"},
      .probe = GnuProbe(),
      .sampler = Rebuild{.tools = {{"sampler.c", embedded::kNativeSampler}},
                         .compile_tools = "{tool} -x c -O2 -c sampler.c",
                         .precompile_flags = " -g1",
                         .compile = kGnuCompile + " -g1",
                         .objects = " {tools}/sampler.o -no-pie"},
      .tracer = Rebuild{.adapt = traced,
                        .files = {{"sharklab_tracer.h", embedded::kNativeTracer},
                                  {"sharklab_tracer_cpp.h", embedded::kCppTracer}},
                        .compile = kGnuCompile + " -O0"},
      .wide = Rebuild{.adapt = WithWiderInts,
                      .compile = kGnuCompile + kOverflowFlags +
                                 " -fsanitize-undefined-trap-on-error -fpermissive"},
      .overflow_finder =
          Rebuild{.compile = kGnuCompile + kOverflowFlags, .objects = kOverflowFlags},
      .debugger = "d=$(mktemp -d) && " + tool +
                  " -g {dialect} {file} {flags} -lm -o $d/a && "
                  "cp {input} $d/in && gdb -q -ex \"start < $d/in\" $d/a",
      .empty_program = "int main(void) { return 0; }",
      .signs = {{Sign::kStackOverflow, "Sanitizer: stack-overflow"},
                {Sign::kOutOfMemory, "instance of 'std::bad_alloc'"},
                {Sign::kCause, ": runtime error: "},
                {Sign::kCause, "ERROR: AddressSanitizer"},
                {Sign::kFileMissing, "No such file"},
                {Sign::kNoResource, "No space left on device"},
                {Sign::kNoResource, "Disk quota exceeded"},
                {Sign::kNoResource, "File size limit exceeded"},
                {Sign::kNoResource, "File too large"},
                {Sign::kNoResource, "Too many open files"},
                {Sign::kNoResource, "Resource temporarily unavailable"},
                {Sign::kNoResource, "Cannot allocate memory"},
                {Sign::kNoResource, "memory exhausted"},
                {Sign::kNoResource, "out of memory allocating"},
                {Sign::kNoResource, "failed to map segment"},
                {Sign::kNoResource, "Killed signal terminated program"},
                {Sign::kNoResource, "CPU time limit exceeded"},
                {Sign::kNoResource, "AddressSanitizer failed to"},
                {Sign::kNoResource, "ReserveShadowMemoryRange"}},
      .prepare = SetUpC,
      .optional_includes = AskedAbout,
      .hint = HintForGcc};
}

}  // namespace

const Syntax kCSyntax = {
    .file_calls =
        R"(\b(freopen|fopen)\s*\(|\bi?fstream(\s+\w+)?\s*[({](?=\s*["\w])|\bopen\s*\((?=\s*"))",
    .writing_calls = R"(\bofstream(?:\s+\w+)?\s*[({](?=\s*"))",
    .long_suffix = "LL",
    .takes_other_encodings = [](std::string_view /*source*/) { return true; }};

Language CLanguage() {
  // From gcc 14, implicit int and implicit declarations are errors without -fpermissive. The
  // judge accepts them, and earlier releases pass over the flag.
  Language c = GnuLanguage("c", ".c", "gcc", TracedC,
                           {{"c99", "-x c -std=gnu99 -fpermissive", "C99"},
                            {"c11", "-x c -std=gnu11 -fpermissive", "C11"},
                            {"c17", "-x c -std=gnu17 -fpermissive", "C17"}});
  c.grammar = &syntax::kCGrammar;
  c.calls = {syntax::DefinitionsInC, CWithMain};
  c.hint = HintForC;
  return c;
}

Language CppLanguage() {
  Language cpp =
      GnuLanguage("cpp", ".cpp .cc .cxx .c++ .C", "g++", TracedCpp,
                  {{"cpp11", "-std=gnu++11", "C++11"},
                   {"cpp14", "-std=gnu++14", "C++14"},
                   {"cpp17", "-std=gnu++17", "C++17"},
                   {"cpp20", "-std=gnu++20", "C++20", "needs C++20: choose that when you submit"},
                   {"cpp23", "-std=gnu++2b", "C++23", "needs C++23: choose that when you submit"}});
  cpp.precompile = "{tool} -x c++-header" + kJudgeFlags + " -MD -MF all.d all.h -o {header}.gch";
  cpp.slow_header = SlowHeader;
  cpp.grammar = &syntax::kCppGrammar;
  cpp.calls = {syntax::DefinitionsInCpp, CppWithMain, "cpp23",
               [](std::string_view messages) -> std::string_view {
                 return FailsToCapture(messages) ? "clang++" : "";
               }};
  return cpp;
}

}  // namespace sharklab
