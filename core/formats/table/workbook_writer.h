#pragma once

#include <QTemporaryDir>

#include <memory>

namespace rubricator {

/// Writes one sheet a row at a time. Text goes in as text, so nothing in it is ever a formula.
class WorkbookWriter
{
public:
    WorkbookWriter();
    ~WorkbookWriter();
    Q_DISABLE_COPY_MOVE(WorkbookWriter)

    /// The first is the header. Throws past Excel's limits.
    void addRow(const QVariantList &cells);
    /// Returns the path of the finished file, which lasts as long as this. Throws unless it is whole.
    QString finish();

private:
    struct Handles;
    QTemporaryDir m_folder;
    std::unique_ptr<Handles> m_handles;
    quint32 m_row = 0;
    qint64 m_cells = 0;
};

} // namespace rubricator
