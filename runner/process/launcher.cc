// The launcher stands between sharklab and each program: launcher PROGRAM [ARGUMENT...].
//
// A child's peak memory starts from its parent's, so the parent must be this small. And being a
// process of its own, it is still there to kill the program's whole tree when sharklab is not.

#include <fcntl.h>
#include <poll.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstring>
#include <ctime>

#include "runner/process/process_tree.h"
#include "runner/process/protocol.h"

namespace sharklab::launcher {
namespace {

constexpr int kTimedTickMilliseconds = 10;    // the grain of the CPU time in /proc
constexpr int kUntimedTickMilliseconds = 50;  // for a host, of which only the memory is watched
// Forked copies share pages, so their sum counts only when it is this many times the limit.
constexpr int kSharedMemoryFactor = 8;
constexpr double kSleepSlackSeconds = 0.05;  // since sleep is only sampled
// No machine that is merely busy makes a run wait for a core this long.
constexpr double kStarvedFactor = 100;
constexpr double kStarvedExtraSeconds = 600;

double Now() {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

void SetSoftLimit(decltype(RLIMIT_STACK) resource, int64_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(static_cast<rlim_t>(value), limit.rlim_max);
  setrlimit(resource, &limit);
}

[[noreturn]] void BecomeProgram(const Orders& orders, char** command, int error_pipe) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  SetSoftLimit(RLIMIT_CORE, 0);
  SetSoftLimit(RLIMIT_FSIZE, orders.file_bytes);
  // With huge pages, touching one byte could count as 2 MB on one machine and 4 KB on another.
  prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
  // Where tracing is forbidden the program runs all the same.
  if (orders.trace_faults) ptrace(PTRACE_TRACEME, 0, nullptr, nullptr);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  execv(command[0], command);
  const int error = errno;
  _exit(write(error_pipe, &error, sizeof error) < 0 ? 126 : 127);
}

class Supervisor {
 public:
  Supervisor(const Orders& orders, pid_t program) : orders_(orders), program_(program) {}

  Report Watch(int child_signals) {
    const int tick_ms = orders_.seconds > 0 ? kTimedTickMilliseconds : kUntimedTickMilliseconds;
    std::array<pollfd, 2> events = {{{child_signals, POLLIN, 0}, {kControlFd, POLLIN, 0}}};
    while (!ended_ && report_.stop == Stop::kNone) {
      poll(events.data(), events.size(), tick_ms);
      signalfd_siginfo signal{};
      if (read(child_signals, &signal, sizeof signal) > 0) {
        while (Reap(WNOHANG) > 0) {
        }
      }
      if (ended_) break;
      if (events[1].revents != 0) {
        report_.stop = Stop::kAsked;
      } else if (Now() - last_check_ >= tick_ms * 0.9e-3) {
        report_.stop = CheckLimits();
      }
    }
    // Orphans come to this process, so killing children until none is left reaches them all.
    if (!ended_) kill(-program_, SIGKILL);
    for (pid_t reaped = 0; (reaped = Reap(WNOHANG)) >= 0;) {
      if (reaped > 0) continue;
      KillChildren();
      Reap(0);
    }
    return report_;
  }

 private:
  pid_t Reap(int options) {
    int status = 0;
    rusage usage{};
    const pid_t pid = wait4(-1, &status, options | __WALL, &usage);
    if (pid <= 0) return pid;
    if (WIFSTOPPED(status)) {
      Resume(pid, status);
      return pid;
    }
    for (const timeval time : {usage.ru_utime, usage.ru_stime}) {
      report_.cpu_seconds +=
          static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) * 1e-6;
    }
    report_.peak_bytes = std::max<int64_t>(report_.peak_bytes, usage.ru_maxrss * 1024);
    if (pid == program_) {
      report_.wait_status = status;
      ended_ = true;
    }
    return pid;
  }

  // A traced program stops at each signal, and at exec.
  void Resume(pid_t pid, int status) {
    constexpr int64_t kStackSlack = 1 << 20;
    long signal = WSTOPSIG(status);
    if (!past_first_exec_) ptrace(PTRACE_SETOPTIONS, pid, nullptr, long{PTRACE_O_TRACEEXEC});
    if (signal == SIGTRAP && (!past_first_exec_ || status >> 16 == PTRACE_EVENT_EXEC)) signal = 0;
    past_first_exec_ = true;
    if (signal == SIGSEGV) {
      rlimit stack{};
      getrlimit(RLIMIT_STACK, &stack);
      const int64_t room = static_cast<int64_t>(stack.rlim_cur) - kStackSlack;
      report_.stack_overflow = std::max(StackDepth(pid), StackBytes(pid)) > room;
    }
    ptrace(PTRACE_CONT, pid, nullptr, signal);
  }

  Stop CheckLimits() {
    const TreeUsage usage = MeasureDescendants(getpid());
    const double now = Now();
    if (OutputIsHeldUp()) {
      start_ += now - last_check_;
    } else if (!orders_.in_dialogue) {
      report_.idle_seconds += IdleSeconds(usage, now - last_check_);
    }
    last_check_ = now;
    if (usage.processes > kMostProcesses) return Stop::kProcesses;
    const bool is_too_large = usage.largest_bytes > orders_.memory_bytes ||
                              usage.total_bytes > kSharedMemoryFactor * orders_.memory_bytes;
    if (orders_.memory_bytes > 0 && is_too_large) {
      // One that has just overflowed may be gone by now, and then shows no stack.
      if (StackBytes(program_) > usage.largest_bytes / 10 * 9) report_.stack_overflow = true;
      return Stop::kMemory;
    }
    if (orders_.seconds == 0) return Stop::kNone;
    const double cpu_seconds = report_.cpu_seconds + usage.cpu_seconds;
    if (cpu_seconds > orders_.seconds) return Stop::kCpu;
    if (cpu_seconds + report_.idle_seconds > orders_.seconds + kSleepSlackSeconds)
      return Stop::kIdle;
    const double longest_wait = kStarvedFactor * orders_.seconds + kStarvedExtraSeconds;
    return now - start_ > longest_wait ? Stop::kStarved : Stop::kNone;
  }

  // A full pipe means that sharklab is suspended or behind, so the program is not to blame.
  static bool OutputIsHeldUp() {
    std::array<pollfd, 2> outputs = {{{STDOUT_FILENO, POLLOUT, 0}, {STDERR_FILENO, POLLOUT, 0}}};
    return poll(outputs.data(), outputs.size(), 0) < 2;
  }

  const Orders& orders_;
  const pid_t program_;
  double start_ = Now();
  double last_check_ = start_;
  bool past_first_exec_ = false;
  bool ended_ = false;
  Report report_;
};

int Launch(char** command) {
  Orders orders;
  if (recv(kControlFd, &orders, sizeof orders, MSG_WAITALL) != sizeof orders) return 2;
  fcntl(kControlFd, F_SETFD, FD_CLOEXEC);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  SetSoftLimit(RLIMIT_STACK, orders.stack_bytes);
  sigset_t child_ended;
  sigemptyset(&child_ended);
  sigaddset(&child_ended, SIGCHLD);
  sigprocmask(SIG_BLOCK, &child_ended, nullptr);
  const int child_signals = signalfd(-1, &child_ended, SFD_CLOEXEC | SFD_NONBLOCK);
  std::array<int, 2> error_pipe{};
  if (child_signals < 0 || pipe2(error_pipe.data(), O_CLOEXEC | O_NONBLOCK) != 0) return 2;

  // The program inherits this.
  const bool stayed_random = orders.fixed_addresses && personality(ADDR_NO_RANDOMIZE) < 0;
  const pid_t program = fork();
  if (program < 0) return 2;
  if (program == 0) BecomeProgram(orders, command, error_pipe[1]);
  setpgid(program, program);
  for (int fd = 0; fd < kControlFd; ++fd) {
    // Outputs are kept for OutputIsHeldUp. But in a dialogue, the other side must see one closed.
    const bool kept = fd == STDERR_FILENO || (fd == STDOUT_FILENO && !orders.in_dialogue);
    if (!kept && fd != child_signals && fd != error_pipe[0]) close(fd);
  }
  send(kControlFd, &program, sizeof program, MSG_NOSIGNAL);

  Report report = Supervisor(orders, program).Watch(child_signals);
  report.addresses_stayed_random = stayed_random;
  if (read(error_pipe[0], &report.exec_errno, sizeof report.exec_errno) <= 0) report.exec_errno = 0;
  std::array<char, PATH_MAX> scratch{};
  const bool orphaned = send(kControlFd, &report, sizeof report, MSG_NOSIGNAL) < 0;
  if (orphaned && getcwd(scratch.data(), scratch.size()) != nullptr &&
      std::strstr(scratch.data(), "/sharklab-") != nullptr) {
    rmdir(scratch.data());
  }
  return 0;
}

}  // namespace
}  // namespace sharklab::launcher

int main(int argc, char** argv) { return argc < 2 ? 2 : sharklab::launcher::Launch(argv + 1); }
