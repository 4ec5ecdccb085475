# Runs on every build, so that the commit is never stale. OUTPUT is touched only when it changes.
set(COMMIT "")
if(EXISTS "${SOURCE}/.git")
  execute_process(COMMAND git rev-parse --short=12 HEAD WORKING_DIRECTORY "${SOURCE}"
    OUTPUT_VARIABLE COMMIT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  execute_process(COMMAND git status --porcelain -- . ":!results" ":!*.md"
    WORKING_DIRECTORY "${SOURCE}" OUTPUT_VARIABLE changes ERROR_QUIET)
endif()
if(COMMIT STREQUAL "")
  set(COMMIT "unknown")
elseif(NOT changes STREQUAL "")
  string(APPEND COMMIT "-dirty")
endif()
file(CONFIGURE OUTPUT "${OUTPUT}" @ONLY CONTENT [[
#pragma once
namespace sharklab::build_info {
inline constexpr const char* kVersion = "@VERSION@";
inline constexpr const char* kCommit = "@COMMIT@";
inline constexpr const char* kCompiler = "@COMPILER@";
inline constexpr const char* kFlags = R"flags(@FLAGS@)flags";
}
]])
