#pragma once

#include <cstdint>

namespace sharklab {

// Where an input came from. How far it is trusted follows from this alone; see judge/trust.h. An
// input that was shrunk from another keeps that one's origin.
struct Origin {
  enum Kind : uint8_t {
    kGenerator,         // the user's, or one that is built in
    kPackageGenerator,  // which the user did not write, and cannot mend
    kSpec,
    kFixedTest,
    kSavedFinding,
    // The rest are guesses: they may break a rule that only the statement has.
    kValidator,          // run backwards
    kBorrowedGenerator,  // written to make a package's tests, and given a seed that it never had
    kDraft,              // a spec that was drafted from the samples
    kBoundedDraft,       // the same, with bounds from the statement or from the user
  };

  Kind kind = kGenerator;
  bool large = false;  // it was made to be as heavy as the problem allows, however short its text

  bool is_picked() const { return kind == kFixedTest || kind == kSavedFinding; }
  bool is_drafted() const { return kind == kDraft || kind == kBoundedDraft; }
  bool is_derived() const { return kind == kSpec || kind == kValidator || is_drafted(); }
  bool is_guess() const { return kind >= kValidator; }
};

}  // namespace sharklab
