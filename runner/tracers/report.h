#pragma once

#include "core/trace.h"

// What a traced program says. This is the one description of it, and tracer_test.cc holds every
// language to it. Among its own output it writes records, each between the bytes 1 and 2:
//
//   KIND LINE                 an event: S a statement, C a call, L a loop, R a round, U unwatched
//   = IDENTITY NAME SHAPE...  a variable of the last event. SHAPE is v, l or g, and then + if it
//   goes
//                             on or - if not. Byte 30 starts each row, and byte 31 each cell
//   !                         it will say no more
//
// A place in the program says U after kMostEventsOfAPlace events, and then nothing. After
// kMostEvents, or kMostTraceBytes, the program says ! and runs on.
namespace sharklab {

inline constexpr int kMostEventsOfAPlace = 300;
inline constexpr int kMostEvents = 4000;
inline constexpr int kMostTraceBytes = 4'000'000;

// Takes the records out of the outcome's output.
TracedRun TracedRunIn(Outcome outcome);

}  // namespace sharklab
