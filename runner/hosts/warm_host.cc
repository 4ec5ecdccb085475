#include "runner/hosts/warm_host.h"

#include <fcntl.h>
#include <poll.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <optional>

#include <fmt/core.h>

#include "base/clock.h"
#include "base/error.h"
#include "base/files.h"
#include "base/interrupt.h"
#include "runner/adapters/calls.h"
#include "runner/cold_run.h"
#include "runner/hosts/protocol.h"
#include "runner/process/process.h"
#include "runner/process/process_tree.h"

namespace sharklab {
namespace {

using Loss = WarmBatch::Loss;

// A new host has a new hash seed and address layout, and sheds whatever has slowly piled up.
constexpr double kHostLifeSeconds = 60;
constexpr double kStartSeconds = 30;             // ample for a JVM
constexpr double kBatchSeconds = 0.05;           // after this a host starts no further case
constexpr size_t kEnoughRequestBytes = 1 << 20;  // what a host does not reach is sent again
constexpr size_t kOutputSlack = 1 << 16;  // earlier outputs may share the file, and so its limit

template <typename Header>
std::string_view BytesOf(const Header& header) {
  return {reinterpret_cast<const char*>(&header), sizeof header};
}

template <typename Header>
Header Take(std::string_view& message) {
  Header header{};
  message.remove_prefix(message.copy(reinterpret_cast<char*>(&header), sizeof header));
  return header;
}

// For the first jobs that one host can serve.
std::string RequestFor(std::span<const Job> jobs) {
  HostRequest header{.enough_nanoseconds = static_cast<uint64_t>(kBatchSeconds * 1e9)};
  std::string request(sizeof header, '\0');
  for (const Job& job : jobs) {
    if (request.size() >= kEnoughRequestBytes) break;
    if (job.arguments.size() != jobs[0].arguments.size()) break;
    std::string arguments;
    for (const std::string& argument : job.arguments) arguments += argument + '\0';
    const std::string input = job.input.text();
    request += BytesOf(
        HostCase{static_cast<uint32_t>(arguments.size()), static_cast<uint32_t>(input.size())});
    request.append(arguments).append(input);
    ++header.cases;
  }
  header.bytes = request.size() - sizeof header;
  return request.replace(0, sizeof header, BytesOf(header));
}

WarmBatch BatchOf(std::string_view reply, size_t most_jobs, const Program& program) {
  const uint32_t state = Take<HostReply>(reply).state;
  WarmBatch batch{.left_behind = state == kLeftThreads    ? "threads"
                                 : state == kLeftSettings ? "process settings"
                                                          : "",
                  .forked = state == kForksForEachCase};
  if (reply.empty()) return {.loss = Loss::kDied};
  while (!reply.empty()) {
    if (batch.outcomes.size() == most_jobs) return {.loss = Loss::kDied};
    const auto result = Take<HostResult>(reply);
    Outcome& outcome = batch.outcomes.emplace_back();
    outcome.exit_code = static_cast<int>(result.exit_code);
    outcome.seconds = static_cast<double>(result.nanoseconds) * 1e-9;
    outcome.peak_bytes = static_cast<int64_t>(result.memory_bytes);
    outcome.out = reply.substr(0, result.output_bytes);
    reply.remove_prefix(outcome.out.size());
    if (!program.EndsWellWith(outcome.exit_code)) outcome.verdict = Verdict::kRE;
    if (outcome.out.size() + kOutputSlack >= program.most_output) outcome.verdict = Verdict::kOLE;
    if (program.epilogue) TakeReturnedValue(outcome);
  }
  return batch;
}

// The time that a host has spent working or asleep, from the first look on. A busy machine must not
// make it seem stuck.
class TimeSpent {
 public:
  static constexpr int kLookMilliseconds = 10;

  explicit TimeSpent(pid_t launcher) : launcher_(launcher) {}

  double Look() {
    constexpr double kLongestWait = 600;  // for a core, so that even a starved run ends
    const launcher::TreeUsage usage = launcher::MeasureDescendants(launcher_);
    const double more = std::max(0.0, usage.cpu_seconds - cpu_seconds_) +
                        launcher::IdleSeconds(usage, kLookMilliseconds * 1e-3);
    cpu_seconds_ = usage.cpu_seconds;
    seconds_ += more;
    ChargeWork(more);
    return std::max(seconds_, passed_.Seconds() - kLongestWait);
  }

 private:
  pid_t launcher_;
  double cpu_seconds_ = kForever;  // at the last look
  double seconds_ = 0;
  Stopwatch passed_;
};

}  // namespace

class WarmHost::Resident {
 public:
  Resident(const Program& program, const Job& job, int isolation, uint64_t hash_round)
      : argument_count_(job.arguments.size()), hash_round_(hash_round) {
    Launch launch = LaunchOf(program, hash_seed_);
    launch.command = program.host_command;
    // The native host swaps the arguments in place, so it starts with as many.
    if (program.native) launch.command.resize(launch.command.size() + argument_count_, "-");
    launch.environment.push_back(
        fmt::format("SHARKLAB_KILOBYTES={}", program.limits.memory_bytes / 2 / 1024));
    launch.environment.push_back(fmt::format("SHARKLAB_ISOLATION={}", isolation));
    launch.environment.push_back(fmt::format("SHARKLAB_POISON={:d}", program.poisoned));
    launch.folder = scratch_.path();
    fcntl(requests_.write_end.get(), F_SETFL, O_NONBLOCK);
    const Descriptor nowhere(open("/dev/null", O_WRONLY | O_CLOEXEC));
    // This side keeps both ends of each pipe, so a dead host raises no SIGPIPE here.
    process_.emplace(launch, std::vector{MemoryFile().get(), MemoryFile().get(), nowhere.get(),
                                         requests_.read_end.get(), replies_.write_end.get()});
    status_ = Descriptor(
        open(fmt::format("/proc/{}/status", process_->pid()).c_str(), O_RDONLY | O_CLOEXEC));
  }

  bool Suits(const Job& job, uint64_t hash_round) const {
    return hash_round == hash_round_ && age_.Seconds() < kHostLifeSeconds &&
           job.arguments.size() == argument_count_;
  }

  uint32_t hash_seed() const { return hash_seed_; }

  // The reply; empty if the host died or the time ran out.
  std::optional<std::string> Exchange(std::string_view request, double seconds) {
    TimeSpent spent(process_->launcher_pid());
    std::string reply;
    for (;;) {
      const ssize_t sent =
          request.empty() ? 0 : write(requests_.write_end.get(), request.data(), request.size());
      if (sent > 0) request.remove_prefix(sent);
      std::array<pollfd, 4> events = {
          {{replies_.read_end.get(), POLLIN, 0},
           {process_->ended_descriptor(), POLLIN, 0},
           {request.empty() ? -1 : requests_.write_end.get(), POLLOUT, 0},
           {InterruptDescriptor(), POLLIN, 0}}};
      const int ready = poll(events.data(), events.size(), TimeSpent::kLookMilliseconds);
      if (Interrupted()) throw Interruption();
      if (events[0].revents == 0) {
        if (events[1].revents != 0 || (ready == 0 && spent.Look() > seconds)) return std::nullopt;
        continue;
      }
      if (!ReadSome(replies_.read_end.get(), reply)) return std::nullopt;
      std::string_view body = reply;
      const size_t length = Take<HostReply>(body).bytes;
      if (reply.size() >= sizeof(HostReply) + length) return reply;
    }
  }

  launcher::Report End() {
    process_->Kill();
    return process_->Wait();
  }

  int64_t PeakBytes() const {
    std::array<char, 4096> status{};
    if (pread(status_.get(), status.data(), status.size() - 1, 0) <= 0) return 0;
    const char* const line = std::strstr(status.data(), "VmHWM:");
    return line == nullptr ? 0 : std::strtoll(line + std::strlen("VmHWM:"), nullptr, 10) * 1024;
  }

  bool LeftFiles() const {
    std::error_code removed;
    return !fs::is_empty(scratch_.path(), removed);
  }

 private:
  size_t argument_count_;
  uint64_t hash_round_;
  uint32_t hash_seed_ = NewHashSeed();
  Stopwatch age_;
  TemporaryFolder scratch_;
  Pipe requests_;
  Pipe replies_;
  std::optional<Process> process_;
  Descriptor status_;
};

WarmHost::WarmHost(const Program& program) : program_(program) {}

WarmHost::~WarmHost() = default;

WarmBatch WarmHost::Run(std::span<const Job> jobs, double seconds, uint64_t hash_round) {
  if (program_.hash_seed_variable.empty()) hash_round = 0;
  // Held here while it works, so that an interrupt leaves no host with half a request.
  std::unique_ptr<Resident> resident = std::move(resident_);
  bool ready = resident && resident->Suits(jobs.front(), hash_round);
  if (!ready) {
    resident.reset();
    resident = std::make_unique<Resident>(program_, jobs.front(), isolation_, hash_round);
    ready = resident->Exchange("", kStartSeconds).has_value();
  }
  const std::optional<std::string> reply =
      ready ? resident->Exchange(RequestFor(jobs), kBatchSeconds + seconds / 2) : std::nullopt;
  if (!reply) {
    const launcher::Report report = resident->End();
    if (report.signal() == SIGSYS && isolation_ < kProcessForEachCase) {
      ++isolation_;
      return Run(jobs, seconds, hash_round);
    }
    return {.loss = report.stop == launcher::Stop::kNone ? Loss::kDied : Loss::kOverHalfOfALimit,
            .timed_out = ready && report.stop == launcher::Stop::kAsked};
  }
  if (resident->LeftFiles()) return {.loss = Loss::kLeftFiles};
  if (resident->PeakBytes() > program_.limits.memory_bytes / 2) {
    return {.loss = Loss::kOverHalfOfALimit};
  }
  WarmBatch batch = BatchOf(*reply, jobs.size(), program_);
  batch.hash_seed = resident->hash_seed();
  for (const Outcome& outcome : batch.outcomes) ChargeWork(outcome.seconds);
  if (batch.left_behind.empty() && batch.loss == Loss::kNone) resident_ = std::move(resident);
  return batch;
}

}  // namespace sharklab
