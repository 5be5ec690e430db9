#pragma once

#include "core/formats/format.h"

namespace rubricator {

void readRubricTable(InputFile &file, ImportSink &sink, const Format &format);

} // namespace rubricator
