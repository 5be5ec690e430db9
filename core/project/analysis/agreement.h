#pragma once

#include "core/design/box_agreement.h"
#include "core/model/gradebook.h"
#include "core/project/analysis/agreement_rows.h"
#include "core/project/use_case.h"

namespace rubricator {

struct AgreementReport {
    using Part = AgreementPart;

    Agreement verdicts;
    Agreement ratings;
    Agreement flaws;
    std::vector<Part> sharedCriteria; ///< In the rubrics' order.
    std::vector<Part> leastAgreed;    ///< Of all criteria, the worst first; without intervals.
    std::vector<Part> tags;
    BoxAgreement boxes;

    /// The shared criteria, and then the overall rating.
    std::vector<Part> items() const;
    std::vector<RaterAgreementRow> raterRows(bool judges) const;
    std::vector<RaterPairRow> pairRows() const;

    static void fields(auto &self, auto &&visit)
    {
        visit("items", self.items());
        visit("verdicts", Part{"verdicts", self.verdicts.people});
        visit("flaws", Part{"flaws", self.flaws.people});
        visit("tags", self.tags);
        visit("least_agreed", self.leastAgreed);
        visit("judges", self.raterRows(true));
        visit("people", self.raterRows(false));
        visit("pairs", self.pairRows());
        visit("boxes", BoxFigures{self.boxes.boxes, self.boxes.meanIou(), self.boxes.f1()});
    }
};

/// Each rater's first answer counts, and "not applicable" is a missing one.
struct MeasureAgreement {
    Filter filter;

    AgreementReport operator()(Store &store, Progress &progress) const;
};

/// A report's parts about verdicts alone, from a gradebook that was loaded with ofEveryRater().
AgreementReport reportOnVerdicts(Store &store, const Gradebook &book, Progress &progress);
Filter ofEveryRater(const Filter &filter);

/// The parts and then `more`, below a header.
std::vector<QStringList> agreementTable(std::vector<AgreementReport::Part> parts,
                                        const std::vector<AgreementReport::Part> &more = {});

} // namespace rubricator
