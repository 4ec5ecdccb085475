#pragma once

#include "explain/trace.h"
#include "report/json_document.h"

namespace sharklab {

// Null if there is none.
Json TraceJson(const std::optional<Trace>& trace);

// A script element that holds data for the script after it.
std::string DataElement(std::string_view id, const Json& data);

}  // namespace sharklab
