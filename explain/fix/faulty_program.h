#pragma once

#include "core/problem.h"
#include "explain/fix/phrasebook.h"
#include "judge/judge.h"
#include "runner/subject.h"

namespace sharklab::fix {

// The program that is to be mended, perhaps with one edit made already.
struct FaultyProgram {
  const Problem& problem;
  Judge& judge;
  const Phrasebook& book;
  ProgramOptions options;
  SearchOptions inputs;
  int jobs = 1;
  std::string text;
  Subject subject;  // which has been built

  const Program& program() const { return *subject.executor->program(); }

  // Builds another text as if it were in the program's file.
  Subject Build(std::string other, bool draft) const {
    ProgramOptions own = options;
    own.is_a_tool = other == book.harness.text || other == book.harness.sieve;
    own.text = std::move(other);
    own.language = program().dialect.empty() ? program().language : program().dialect;
    own.draft = draft;
    if (draft) {
      own.sanitize = false;
      own.warm = true;
    }
    return BuildSubject(problem.running, program().name, own, jobs, IgnoreProgress);
  }

  // Each round has inputs of its own.
  SearchOptions InputsOfRound(uint64_t round) const {
    return {.seed = Random(inputs.seed, round).Next() >> 32,
            .sizes = inputs.sizes,
            .literals = inputs.literals};
  }
};

}  // namespace sharklab::fix
