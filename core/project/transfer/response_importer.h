#pragma once

#include "core/formats/bundle.h"
#include "core/formats/warnings.h"
#include "core/store/row_counts.h"

namespace rubricator {

/// The part of a ImportWriter that places responses, verdicts and ratings. It works inside the import's writes.
class ResponseImporter
{
public:
    ResponseImporter(Store &store, RowCounts &rowCounts, Warnings &warnings)
        : m_store(store), m_rowCounts(rowCounts), m_warnings(warnings)
    {
    }

    /// The response that a row with this id is about: one imported under it, one that has it, or the only one of the
    /// task that has it. Throws when it could be several.
    std::optional<Response> join(const TaskBundle &bundle);
    void place(Response &response, Digest identity, const QString &rowId);
    /// `task` is the digest of the prompt that the verdicts were given for.
    void place(Grading &grading, Id<Rater> rater, const Response &response, Digest task, const FullRubric &rubric);
    void place(const GivenRating &given, Id<Rater> rater, Id<Response> response);

private:
    Store &m_store;
    RowCounts &m_rowCounts;
    Warnings &m_warnings;
    std::optional<bool> m_hadResponses;
    std::optional<std::vector<std::pair<double, double>>> m_scales; ///< Of the overall ratings, with those warned of.
};

} // namespace rubricator
