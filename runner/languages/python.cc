// Python and PyPy.
#include <algorithm>
#include <regex>

#include <fmt/core.h>

#include "base/files.h"
#include "base/text.h"
#include "core/program.h"
#include "runner/adapters/short_helpers.h"
#include "runner/build/source_text.h"
#include "runner/build/toolchain.h"
#include "runner/embedded.h"
#include "runner/languages/language.h"

namespace sharklab {
namespace {

bool DeclaresEncoding(std::string_view source) {
  const std::string_view start = source.substr(0, source.find('\n', source.find('\n') + 1));
  const bool declared = Contains(start, "coding:") || Contains(start, "coding=");
  return declared && !Contains(start, "utf") && !Contains(start, "UTF");
}

constexpr Syntax kPythonSyntax = {
    .line_comment = "#",
    .block_comments = false,
    .triple_quotes = true,
    .file_calls = R"((\bstdout\s*=\s*)?(\bdef\s+|\b(?:io|os|codecs)\.|\.)?\bopen\s*\()"
                  R"(|\bPath\s*\((?=[^()\n]*\)\s*\.(read_|open)))",
    .takes_other_encodings = DeclaresEncoding};

// Strings hash differently in each process, which shows only in the order of a set.
bool MayDependOnHashes(std::string_view source) {
  static const std::regex kSigns(R"(set\b|\bhash\b|\.(keys|items)\(\)\s*[-&|^]|\{[^{}:]+(\}|$))");
  const std::string code = CodeOnly(source, kPythonSyntax);
  return std::ranges::any_of(Lines(code), [](std::string_view line) {
    constexpr size_t kLongest = 2000;  // std::regex recurses on each character
    return line.size() > kLongest || std::regex_search(line.begin(), line.end(), kSigns);
  });
}

// A folder with __main__.py is one program. Its files, if any of them is more than a module.
std::vector<fs::path> FilesOfPythonFolder(const fs::path& home) {
  // More than this is a user's whole project, which would be slow to copy for each build.
  constexpr size_t kMostFiles = 200;
  std::vector<fs::path> files;
  std::error_code unreadable;
  for (fs::recursive_directory_iterator entry(home, unreadable), none; entry != none;
       entry.increment(unreadable)) {
    const std::string name = entry->path().filename();
    if (name.starts_with('.') || name == "__pycache__") {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(unreadable)) {
      files.push_back(entry->path());
    }
    if (files.size() > kMostFiles) return {};
  }
  const auto is_module = [](const fs::path& file) { return file.extension() == ".py"; };
  if (std::ranges::all_of(files, is_module)) return {};
  std::erase(files, home / "__main__.py");
  std::ranges::sort(files);
  return files;
}

constexpr std::string_view kPython2Advice =
    "run it with --lang python2, or rewrite it for Python 3";

// A function that only Python 2 has, if the source calls one and makes no provision for Python 3.
std::string_view Python2Call(std::string_view source) {
  for (const std::string_view name : {"raw_input", "xrange"}) {
    if (!Contains(source, name)) continue;
    const std::string code = CodeOnly(source, kPythonSyntax);
    const std::regex call(fmt::format(R"(\b{}\()", name));
    const std::regex provision(fmt::format(R"(\b{0}\b(?!\()|def {0}|NameError|version)", name));
    if (std::regex_search(code, call) && !std::regex_search(code, provision)) return name;
  }
  return "";
}

std::string HintForPython3(std::string_view source, std::string_view messages) {
  const bool old = Contains(messages, "Missing parentheses in call to") ||
                   Contains(messages, "exception types must be parenthesized") ||
                   !Python2Call(source).empty();
  return old ? fmt::format("This looks like Python 2: {}.", kPython2Advice) : "";
}

std::string SetUpPython(Source& source, Toolchain& toolchain, Program& program) {
  // The user's own modules are found, but a practice file named queue.py hides nothing.
  std::string path = fmt::format("PYTHONPATH={}", Lines(toolchain.identity()).at(1));
  for (const std::filesystem::path& folder : toolchain.search_folders())
    path += ":" + folder.native();
  // PyPy would size its heap by the machine's caches and memory.
  program.environment.insert(program.environment.end(),
                             {path + ":" + source.home.native(), "PYTHONDONTWRITEBYTECODE=1",
                              "PYPY_GC_NURSERY=4MB", "PYPY_GC_MAX_DELTA=200MB"});
  if (program.repeatable) {
    program.environment.emplace_back("PYTHONHASHSEED=0");
  } else if (MayDependOnHashes(source.text)) {
    program.hash_seed_variable = "PYTHONHASHSEED";
  }
  if (source.file_name == "__main__.py") source.data_files = FilesOfPythonFolder(source.home);
  if (!source.data_files.empty()) program.copy_name = source.file_name;
  return "";
}

std::string SetUpPython3(Source& source, Toolchain& toolchain, Program& program) {
  if (const std::string_view call = Python2Call(source.text); !call.empty()) {
    program.notes.push_back(fmt::format("{} calls {}, which only Python 2 has: {}", program.name,
                                        call, kPython2Advice));
  }
  return SetUpPython(source, toolchain, program);
}

}  // namespace

Language PythonLanguage() {
  return {
      .name = "python",
      .extensions = ".py .py3 .python3",
      .syntax = &kPythonSyntax,
      .grammar = &syntax::kPythonGrammar,
      .calls = CallAdapter{syntax::DefinitionsInPython, PythonWithMain},
      .tool = "python3",
      .package = "python3",
      .judged_as = "python",
      .identify =
          "{tool} -I -c (s:=__import__('sys'),"
          "print(s.executable,':'.join(s.path),s.version,sep='\\n'))",
      .interpreted = true,
      .path_variables = "PYTHONPATH",
      .ignored_variables =
          "PYTHONOPTIMIZE PYTHONINSPECT PYTHONIOENCODING PYTHONUNBUFFERED PYTHONHASHSEED "
          "PYTHONDEVMODE PYTHONINTMAXSTRDIGITS PYTHONMALLOC PYTHONTRACEMALLOC",
      // The judge reports a syntax error as CE.
      .compile = "{tool} -I -S -W ignore -m py_compile {source}",
      .run = "{tool} -W ignore {flags} {build}/{source}",
      .host =
          HostRecipe{
              .files = {{"sharklab_host.py", embedded::kPythonHost}},
              .run = "{tool} -W ignore {flags} {host}/sharklab_host.py {build}/{source} {home}"},
      .probe = Rebuild{.tools = {{"instrument.py", embedded::kPythonInstrumenter}},
                       .files = {{"sharklab_probe.py", embedded::kPythonProbe}},
                       .compile = "{tool} -I -S -W ignore {tools}/instrument.py {source}",
                       .steps_per_second = 1'000'000},
      .sampler =
          Rebuild{.tools = {{"sharklab_sampler.py", embedded::kPythonSampler}},
                  .run = "{tool} -W ignore {flags} {tools}/sharklab_sampler.py {build}/{source}"},
      .tracer =
          Rebuild{.tools = {{"sharklab_tracer.py", embedded::kPythonTracer}},
                  .run = "{tool} -W ignore {flags} {tools}/sharklab_tracer.py {build}/{source}"},
      // pdb reads its commands from descriptor 3, so that the input can be the program's.
      .debugger =
          "python3 -c 'import pdb, sys; f = sys.argv[1]; pdb.Pdb(stdin=open(3), stdout=sys.stdout)"
          ".run(compile(open(f, \"rb\").read(), f, \"exec\"))' {file} 3<&0 < {input}",
      .signs = {{Sign::kStackOverflow, "RecursionError",
                 "the recursion passed Python's limit, which sys.setrecursionlimit raises"},
                {Sign::kOutOfMemory, "\nMemoryError"},
                {Sign::kUncaughtException, "Traceback (most recent call last)"},
                {Sign::kInputEnded, "EOFError"},
                {Sign::kNoResource, "can't start new thread"}},
      .prepare = SetUpPython3,
      .hint = HintForPython3,
      .with_helper_main = WithHelperMain};
}

Language PyPyLanguage() {
  Language pypy = PythonLanguage();
  pypy.name = pypy.judged_as = "pypy";
  pypy.extensions = ".py .pypy3";
  pypy.tool = pypy.package = "pypy3";
  return pypy;
}

Language Python2Language() {
  Language old = PythonLanguage();
  old.name = old.tool = old.package = "python2";
  old.extensions = ".py2";
  old.other_tools = "python2.7 pypy2 pypy";
  old.if_missing =
      "install Python 2.7 or PyPy 2, from conda-forge or pyenv if your system has neither. If the "
      "file is Python 3, pass --lang python";
  // The last word makes a Python 3 of that name fail here, before it can judge anything.
  old.identify =
      "{tool} -E -c s=__import__('sys');"
      "print('\\n'.join([s.executable,':'.join(s.path[1:]),s.version]));unicode";
  old.compile = "{tool} -E -S -W ignore -m py_compile {source}";
  old.calls.reset();
  old.host.reset();
  old.probe.reset();
  old.sampler.reset();
  old.tracer.reset();
  old.debugger.clear();
  old.prepare = SetUpPython;
  old.hint = nullptr;
  old.with_helper_main = nullptr;
  return old;
}

}  // namespace sharklab
