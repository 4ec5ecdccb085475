#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "base/files.h"
#include "problems/row_reader.h"
#include "stress/case_source.h"
#include "stress/subject.h"

// Cases that the user names by file or folder.
namespace sharklab {

// The cases in one file's text. Their `expected` is the reference's.
using CaseReader = std::function<std::vector<Case>(const std::string& text, const fs::path& file)>;

// The cases in these files, and in the .in files in or below these folders, in name order. The
// answer is the .ans or .out beside a file if there is one; where `unique_answers` is set and that
// is not the reference's, a note says so.
std::vector<Case> LoadCases(std::span<const std::string> paths, const CaseReader& read,
                            bool unique_answers, std::vector<std::string>& notes);

// Reads pasted boards, and gives programs the strict form.
template <typename Board>
CaseReader BoardReader(const Subject<Board>& subject) {
  return [&subject](const std::string& text, const fs::path& file) {
    std::vector<Case> cases;
    RowReader reader(BytesOfText(text), file);
    for (Board board; Read(reader, board);) {
      cases.push_back({"", Write(board), std::to_string(subject.reference.solve(board))});
    }
    return cases;
  };
}

}  // namespace sharklab
