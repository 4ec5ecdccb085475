#include "runner/fleet.h"

#include <sys/resource.h>

#include <algorithm>
#include <utility>

namespace sharklab {
namespace {

// Each worker holds about twenty descriptors, and the usual soft limit is 1,024.
void MakeRoomForDescriptors(int workers) {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  const rlim_t wanted = 256 + rlim_t{64} * workers;
  if (limit.rlim_cur >= wanted) return;
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace

Fleet::Fleet(Program program, int workers)
    : program_(std::move(program)), workers_(workers), cold_(program_) {
  MakeRoomForDescriptors(workers);
  if (program_.host_command.empty()) return;
  for (int worker = 0; worker < workers; ++worker) {
    const auto warm = [host = std::make_shared<WarmHost>(program_)](std::span<const Job> jobs,
                                                                    double seconds) {
      return host->Run(jobs, seconds);
    };
    const auto cold = [this](const Job& job, double seconds) { return cold_.Run(job, seconds); };
    warm_.push_back(std::make_unique<ConfirmedRunner>(warm, cold, time_limit(), record_));
  }
}

Runner& Fleet::fastest(int worker) {
  if (warm_.empty() || record_.gone_cold()) return cold_;
  return *warm_[worker];
}

std::vector<std::string> Fleet::Notes() const {
  std::vector<std::string> notes = program_.notes;
  if (record_.gone_cold()) notes.push_back(program_.name + " went on cold: " + record_.why_cold());
  return notes;
}

}  // namespace sharklab
