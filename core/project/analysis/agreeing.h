#pragma once

#include "core/agreement/agreement.h"
#include "core/design/box_agreement.h"
#include "core/project/grading/grading.h"

namespace rubricator {

struct AgreementReport {
    /// Agreement between people on a part of the answers.
    struct Part {
        QString name;
        Reliability reliability;
        Id<Criterion> criterion;
    };

    Agreement verdicts;
    Agreement ratings;
    Agreement flaws;
    std::vector<Part> sharedCriteria; ///< In the rubrics' order.
    std::vector<Part> leastAgreed;    ///< Of all criteria, the worst first; without intervals.
    std::vector<Part> tags;
    BoxAgreement boxes;
};

/// For a background thread. Each rater's first answer counts, and "not applicable" is a missing one.
AgreementReport reportOnAgreement(Store &store, const Filter &filter, Progress &progress);
/// Its parts about verdicts alone, from a gradebook that was loaded with ofEveryRater().
AgreementReport reportOnVerdicts(Store &store, const Gradebook &book, Progress &progress);
Filter ofEveryRater(const Filter &filter);

/// The parts and then `more`, below a header.
std::vector<QStringList> agreementTable(std::vector<AgreementReport::Part> parts,
                                        const std::vector<AgreementReport::Part> &more = {});

} // namespace rubricator
