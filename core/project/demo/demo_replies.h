#pragma once

#include "core/formats/bundle.h"

namespace rubricator {

/// Shop replies put together from stock sentences, under one shared rubric, with two simulated raters: enough to
/// calibrate on.
void addDemoReplies(ImportSink &sink);

} // namespace rubricator
