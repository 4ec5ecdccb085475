#include "problems/packages/working_folder.h"

#include "base/encoding.h"
#include "problems/packages/companion.h"
#include "problems/packages/loose_samples.h"

namespace sharklab {
namespace {

// cph names each as .SOURCE_HASH.prob.
fs::path SourceOfCphFile(const fs::path& file) {
  const std::string name = file.stem();
  return name.substr(1, name.rfind('_') - 1);
}

// The file of the first program that has one. With no programs, that of the folder's only problem.
fs::path CphFileOf(const fs::path& folder, std::span<const std::string> programs) {
  std::vector<fs::path> files;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder / ".cph", unreadable)) {
    if (entry.path().extension() == ".prob" && entry.is_regular_file())
      files.push_back(entry.path());
  }
  // The hash is of the source's path, so a folder that has been moved may have two. The newer
  // counts.
  std::ranges::sort(files, std::greater(),
                    [](const fs::path& file) { return fs::last_write_time(file); });
  for (const std::string& program : programs) {
    auto file = std::ranges::find(files, fs::path(program).filename(), SourceOfCphFile);
    if (file == files.end())
      file = std::ranges::find(files, fs::path(program).stem(),
                               [](const fs::path& one) { return SourceOfCphFile(one).stem(); });
    if (file != files.end()) return *file;
  }
  return programs.empty() && files.size() == 1 ? files[0] : fs::path();
}

void AdoptCphFile(const fs::path& file, Package& package) {
  SentProblem sent;
  try {
    sent = SentProblemIn(ReadTextFile(file, kMostCompanionBytes));
  } catch (const Error& error) {
    throw Error("cannot use " + Quoted(file.native()) + ": " + error.what());
  }
  if (sent.is_interactive && !package.interactor)
    throw Error(Quoted(sent.name) +
                " is interactive, so its samples are dialogues. Pass --interactor FILE, and --spec "
                "FILE for what it reads");
  package.title = sent.name;
  package.site_judge = sent.judge;
  package.limits.base = {sent.seconds.value_or(package.limits.base.seconds),
                         sent.memory_bytes.value_or(package.limits.base.memory_bytes)};
  for (SampleText& sample : sent.samples) {
    if (!Trim(sample.input).empty() && !sent.is_interactive)
      package.tests.push_back(
          {.name = "cph " + std::to_string(package.tests.size() + 1), .text = std::move(sample)});
  }
}

}  // namespace

void AdoptSamples(Package& package, std::span<const std::string> programs,
                  std::span<const std::string> named) {
  std::vector<PackageTest> generated = std::exchange(package.tests, {});
  std::erase_if(generated, [](const PackageTest& test) { return !test.generator; });
  bool is_shared = false;
  std::vector<fs::path> folders = {package.folder};
  if (!programs.empty() && fs::path(programs[0]).has_parent_path())
    folders.push_back(fs::path(programs[0]).parent_path());
  if (!named.empty()) package.tests = SamplesNamed(named, programs);
  package.statement = StatementIn(package.folder);
  for (const fs::path& folder : folders) {
    if (!package.tests.empty()) break;
    if (const fs::path file = CphFileOf(folder, programs); !file.empty())
      AdoptCphFile(file, package);
    if (package.statement.empty()) package.statement = StatementIn(folder);
    if (!package.tests.empty()) break;
    LooseSamples loose = SamplesIn(folder, programs);
    package.tests = std::move(loose.tests);
    is_shared = loose.folder_is_shared;
  }
  package.tests.insert(package.tests.end(), generated.begin(), generated.end());
  if (is_shared) {
    package.spec.reset();
    package.statement.clear();
  }
  if (programs.empty()) return;
  if (const fs::path own = fs::path(programs[0]).replace_extension(".spec"); IsThere(own))
    package.spec = own;
}

fs::path StatementIn(const fs::path& folder) {
  for (const char* const extension : {".tex", ".md", ".html", ".htm", ".txt"}) {
    for (const fs::path& file : EntriesOf(folder)) {
      if (Lowered(file.filename()) == std::string("statement") + extension)
        return file.lexically_normal();
    }
  }
  return {};
}

}  // namespace sharklab
