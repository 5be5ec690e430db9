#pragma once

#include "core/formats/bundle.h"
#include "core/formats/output.h"

namespace rubricator {

/// A part of a web page for each design that someone has looked at.
void writeCritiqueSections(ExportSource &source, Output &output);

} // namespace rubricator
