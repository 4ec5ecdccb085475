#pragma once

#include <sys/wait.h>

#include <cstdint>

// What sharklab and the launcher say to each other over the control socket. sharklab sends Orders.
// The launcher answers with the program's pid, then with a Report once every process has ended.
// Closing the socket, as sharklab's death does, makes the launcher kill them all.
namespace sharklab::launcher {

inline constexpr int kControlFd = 5;        // lower descriptors are the program's
inline constexpr int kMostProcesses = 256;  // more is taken for a fork bomb

struct Orders {
  double seconds = 0;        // 0 for no limit
  int64_t memory_bytes = 0;  // likewise
  int64_t stack_bytes = 0;
  int64_t file_bytes = 0;
  bool trace_faults = false;  // to tell a stack overflow from another SIGSEGV
  bool fixed_addresses = false;
  bool in_dialogue = false;  // so only sharklab can tell its sleep from waiting for the other side
};

// kStarved is for a program that has waited for a core for an absurd time.
enum class Stop : int32_t { kNone, kAsked, kCpu, kIdle, kMemory, kProcesses, kStarved };

struct Report {
  int32_t exec_errno = 0;
  int32_t wait_status = 0;
  Stop stop = Stop::kNone;  // why the launcher killed it
  bool stack_overflow = false;
  bool addresses_stayed_random = false;  // against the orders, as under Docker
  double cpu_seconds = 0;
  double idle_seconds = 0;
  int64_t peak_bytes = 0;

  // That ended the program, or 0.
  int signal() const { return WIFSIGNALED(wait_status) ? WTERMSIG(wait_status) : 0; }
};

}  // namespace sharklab::launcher
