#pragma once

#include <span>

#include "explain/trace.h"
#include "report/terminal.h"

namespace sharklab {

// A short one folds more rounds, and leaves out its middle sooner.
std::string TraceText(const Trace& trace, bool is_short, const Style& style);

// For a page: the trace beside its source, with controls.
std::string TraceHtml(const Trace& trace);
// Drawings of the trees, graphs and grids among them; empty if there are none.
std::string DrawingsHtml(std::span<const InputPart> parts);

}  // namespace sharklab
