#include "cli/report_file.h"

#include <fcntl.h>

#include <array>

#include <fmt/core.h>

#include "base/files.h"
#include "base/text.h"

namespace sharklab {
namespace {

// Such as /dev/stdout, or a shell's >(command).
bool IsStream(const fs::path& path) {
  return path.native().starts_with("/dev/") ? !fs::is_directory(path) && fs::exists(path)
                                            : fs::is_fifo(path);
}

}  // namespace

ReportFile::ReportFile(const Arguments& arguments, const std::string& flag, std::string_view mark)
    : path_(arguments.Text(flag)) {
  if (!path_ || IsStream(*path_)) return;
  if (fs::exists(*path_)) {
    std::array<char, 256> start{};
    const ssize_t count = read(OpenForReading(*path_).get(), start.data(), start.size());
    if (count != 0 && !Contains({start.data(), start.size()}, mark)) {
      throw Error(fmt::format("--{} would replace {}, which is not such a report; name a new file",
                              flag, Quoted(*path_)));
    }
  }
  const fs::path folder = fs::absolute(*path_).parent_path() / ".";
  if (access(folder.c_str(), W_OK) != 0) throw SystemError("cannot write " + Quoted(*path_));
}

void ReportFile::Write(const std::function<std::string()>& content) const {
  if (!path_) return;
  if (!IsStream(*path_)) return ReplaceFile(fs::weakly_canonical(*path_), content());
  const Descriptor stream(open(path_->c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  if (!stream.is_open()) throw SystemError("cannot write " + Quoted(*path_));
  WriteAll(stream.get(), content(), *path_);
}

}  // namespace sharklab
