cmake_minimum_required(VERSION 3.22)
project(sharklab VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Stress tester and benchmark for solutions to contest problems")

option(SHARKLAB_TESTS "Build the tests" ON)
option(SHARKLAB_WERROR "Treat warnings as errors" OFF)
set(SHARKLAB_SANITIZE "" CACHE STRING "Sanitizers to build with: address,undefined or thread")
option(SHARKLAB_FUZZ "Build the libFuzzer target (needs clang)" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(benchmark REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(PkgConfig REQUIRED)
pkg_check_modules(gumbo REQUIRED IMPORTED_TARGET gumbo)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
if(SHARKLAB_TESTS)
  find_package(GTest CONFIG REQUIRED)
  include(GoogleTest)
  enable_testing()
endif()

include(cmake/targets.cmake)

# Bottom to top: a folder may include only from those before it.
foreach(folder base syntax core judge profile boards naive solvers runner generators draft stress bench
               explain problems report cli tests)
  add_subdirectory(${folder})
endforeach()

if(SHARKLAB_SANITIZE)
  # These build quickly, and unoptimised they would take half of the tests' time.
  foreach(folder naive solvers)
    target_compile_options(sharklab_${folder} PRIVATE -O1)
  endforeach()
else()
  # Nothing in these is in a hurry, and the usual optimisation would double their build.
  foreach(folder syntax draft explain report cli)
    target_compile_options(sharklab_${folder} PRIVATE $<$<CONFIG:Release>:-O1>)
  endforeach()
  # These have no loops that -O3 would vectorise, so it would only lengthen their build.
  foreach(folder judge runner generators stress problems)
    target_compile_options(sharklab_${folder} PRIVATE $<$<CONFIG:Release>:-O2>)
  endforeach()
endif()

include(cmake/package.cmake)
