#pragma once

#include "core/formats/bundle.h"
#include "core/formats/input/input_file.h"
#include "core/formats/output.h"
#include "core/formats/table/mapping.h"

namespace rubricator {

/// In a header, between the name of a rubric and one of its criteria, where a table has several rubrics.
inline constexpr QStringView rubricSeparator = u" › ";

std::vector<ColumnRole> ratingsRoles();
/// By the headers, and then: columns of a few different numbers are criteria, or raters where they are numbered.
TableMapping guessRatingsColumns(InputFile &file);
void readRatings(InputFile &file, ImportSink &sink);
void writeRatings(ExportSource &source, Output &output);

} // namespace rubricator
