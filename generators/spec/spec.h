#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "generators/choices/procedure.h"

namespace sharklab {

// The spec in `text` as a procedure. A mistake is an Error that gives its line, its column and the
// likely mend.
std::shared_ptr<choices::Procedure> SpecOf(std::string_view text, const std::string& name,
                                           Origin::Kind origin = Origin::kSpec);
std::shared_ptr<choices::Procedure> SpecInFile(const std::string& path,
                                               Origin::Kind origin = Origin::kSpec);

}  // namespace sharklab
