# The compiler settings and the kinds of target that every folder uses.

add_library(sharklab_warnings INTERFACE)
target_include_directories(sharklab_warnings INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(sharklab_warnings INTERFACE
  -Wall -Wextra -Wshadow -Wpedantic -Wno-missing-field-initializers
  -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=
  $<$<BOOL:${SHARKLAB_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 raises this falsely on a literal plus a std::string.
  target_compile_options(sharklab_warnings INTERFACE -Wno-restrict)
endif()

add_library(sharklab_settings INTERFACE)
target_link_libraries(sharklab_settings INTERFACE sharklab_warnings)
if(SHARKLAB_SANITIZE)
  set(sanitizers -fsanitize=${SHARKLAB_SANITIZE} -fno-sanitize-recover=all)
  # These checks take a quarter of the build's time, and what they would find either crashes or is
  # found by AddressSanitizer.
  target_compile_options(sharklab_settings INTERFACE ${sanitizers} -D_GLIBCXX_ASSERTIONS
    -fno-sanitize=vptr,null,alignment,pointer-overflow $<$<CXX_COMPILER_ID:Clang>:-fno-sanitize=function>)
  target_link_options(sharklab_settings INTERFACE ${sanitizers} -fuse-ld=gold)
  # With sanitizers on, GCC raises this falsely inside <regex>. The release build still checks it.
  target_compile_options(sharklab_settings INTERFACE
    $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()
if(SHARKLAB_FUZZ)
  target_compile_options(sharklab_settings INTERFACE -fsanitize=fuzzer-no-link)
endif()

# sharklab_library(NAME SOURCES file... [USES target...]) makes sharklab_NAME.
function(sharklab_library name)
  cmake_parse_arguments(arg "" "" "SOURCES;USES" ${ARGN})
  add_library(sharklab_${name} STATIC ${arg_SOURCES})
  target_link_libraries(sharklab_${name} PUBLIC sharklab_settings ${arg_USES})
endfunction()

# sharklab_tests(NAME SOURCES file... [USES target...]) makes NAME_tests and registers its cases.
function(sharklab_tests name)
  if(NOT SHARKLAB_TESTS)
    return()
  endif()
  cmake_parse_arguments(arg "" "" "SOURCES;USES" ${ARGN})
  add_executable(${name}_tests ${arg_SOURCES})
  target_link_libraries(${name}_tests PRIVATE sharklab_settings ${arg_USES} GTest::gmock_main)
  target_compile_definitions(${name}_tests PRIVATE SHARKLAB_BINARY_DIR="${PROJECT_BINARY_DIR}")
  # Parsing and optimising GoogleTest is most of a test file's build time.
  target_compile_options(${name}_tests PRIVATE -O0)
  set_target_properties(${name}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
    PROPERTIES TIMEOUT 300 LABELS ${name})
endfunction()

# sharklab_embed(NAME SYMBOL FILE [SYMBOL FILE]...) puts files, or executable targets, into
# sharklab_NAME, so that the installed program needs nothing beside it. "NAME/embedded.h" declares
# each as sharklab::embedded::SYMBOL.
function(sharklab_embed name)
  set(pairs ${ARGN})
  set(header "#pragma once\n#include <string_view>\nnamespace sharklab::embedded {\n")
  while(pairs)
    list(POP_FRONT pairs symbol file)
    string(APPEND header "extern const std::string_view ${symbol};\n")
    set(input ${CMAKE_CURRENT_SOURCE_DIR}/${file})
    if(TARGET ${file})
      set(input $<TARGET_FILE:${file}>)
    endif()
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.cc)
    add_custom_command(OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} -DINPUT=${input} -DOUTPUT=${output} -DSYMBOL=${symbol}
              -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
      DEPENDS ${file} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
      VERBATIM)
    target_sources(sharklab_${name} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endwhile()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/${name}/embedded.h CONTENT "${header}}  // namespace sharklab::embedded\n")
  target_include_directories(sharklab_${name} PUBLIC ${PROJECT_BINARY_DIR}/generated)
endfunction()
