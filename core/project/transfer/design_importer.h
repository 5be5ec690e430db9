#pragma once

#include "core/formats/bundle.h"
#include "core/formats/warnings.h"
#include "core/store/store.h"

namespace rubricator {

struct RowCounts;
struct StagedImport;

/// The part of a ImportWriter that places designs, labels, findings and boxes. It works inside the import's writes.
class DesignImporter
{
public:
    /// `labelMap` renames the files' labels first; one that maps to nothing is left out.
    DesignImporter(Store &store, StagedImport &staged, Warnings &warnings, QHash<QString, QString> labelMap);

    /// The findings' raters have their ids. Returns whether anything was new.
    bool place(DesignBundle &bundle);

private:
    bool placeDesign(Design &design);
    Id<Label> labelFor(const QString &name);
    bool placeFinding(FullFinding &incoming, const Design &design);

    Store &m_store;
    StagedImport &m_staged;
    Warnings &m_warnings;
    QHash<QString, QString> m_labelMap;
    std::vector<Label> m_labels;
};

} // namespace rubricator
