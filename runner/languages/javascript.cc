#include "runner/embedded.h"
#include "runner/languages/language.h"
#include "runner/tracers/braces.h"

namespace sharklab {

Language JavaScriptLanguage() {
  static constexpr Syntax kSyntax = {
      .backtick_strings = true,
      .file_calls = R"(\b(readFileSync|createReadStream|readFile)\s*\()",
      .writing_calls = R"(\b(?:writeFileSync|createWriteStream|writeFile)\s*\()"};
  // Left alone, the sizes of the heap would follow the machine's memory.
  const std::string node =
      "{tool} {run_flags} --max-old-space-size={memory} --max-semi-space-size=16 {flags} ";
  return {.name = "javascript",
          .extensions = ".js .cjs .node",
          .syntax = &kSyntax,
          .grammar = &syntax::kJavaScriptGrammar,
          .calls = CallAdapter{syntax::DefinitionsInJavaScript, JavaScriptWithMain},
          .tool = "node",
          .package = "nodejs",
          .judged_as = "javascript",
          .identify = "{tool} -p process.execPath+'\\n'+process.version",
          .interpreted = true,
          .path_variables = "NODE_PATH",
          .ignored_variables = "NODE_OPTIONS FORCE_COLOR",
          .compile = "{tool} --check {source}",
          .run = node + "{build}/{source}",
          .host = HostRecipe{.files = {{"host.js", embedded::kJavaScriptHost}},
                             .run = node + "{host}/host.js {build}/{source}"},
          .probe = Rebuild{.tools = {{"instrument.js", embedded::kJavaScriptInstrumenter},
                                     {"probe.js", embedded::kJavaScriptProbe}},
                           .compile = "{tool} --expose-internals {tools}/instrument.js {source}",
                           .steps_per_second = 20'000'000},
          .sampler = Rebuild{.tools = {{"sampler.js", embedded::kJavaScriptSampler}},
                             .run = node + "{tools}/sampler.js {build}/{source}"},
          .tracer = Rebuild{.adapt = TracedJavaScript,
                            .tools = {{"tracer.js", embedded::kJavaScriptTracer}},
                            .run = node + "--require {tools}/tracer.js {build}/{source}"},
          .debugger = "node --inspect-brk {file} < {input}",
          .signs = {{Sign::kStackOverflow, "Maximum call stack size exceeded"},
                    {Sign::kOutOfMemory, "heap out of memory"},
                    {Sign::kUncaughtException, "\nNode.js v"},
                    {Sign::kCause, "\nError: "},
                    {Sign::kNoResource, "Fatal process OOM"},
                    {Sign::kNoResource, "Fatal process out of memory"},
                    {Sign::kNoResource, "uv_thread_create"}},
          // Every object has this key already.
          .trap_words = {"constructor"}};
}

// A module is loaded once in a process, so it cannot be kept warm.
Language ModuleLanguage() {
  Language module = JavaScriptLanguage();
  module.name = "mjs";
  module.extensions = ".mjs";
  module.host.reset();
  module.probe.reset();
  return module;
}

}  // namespace sharklab
