#pragma once

#include "core/formats/input/field.h"
#include "core/formats/table/mapping.h"

#include <functional>

namespace rubricator {

class ImportSink;

struct TablePreview {
    QStringList header;
    std::vector<QStringList> rows; ///< Each as long as the header.
};

/// A file to import, on disk, with what is known about where it came from.
class InputFile
{
public:
    enum Syntax { Other, Json, Table };

    QString path;
    QString name;        ///< As the user knows it: "tasks.zip/a/b.json".
    QString root;        ///< The folder that paths inside it must stay within.
    bool chosen = false; ///< Named by the user, rather than found in a folder or an archive.
    TableMapping mapping;

    /// The file's name without folder and endings, and the name of the folder that it is in.
    QString stem() const;
    QString folderName() const;
    QString suffix() const;
    qint64 size() const;

    const QByteArray &head();
    QByteArray bytes() const;
    QString text() const;
    Syntax syntax();

    /// For telling formats apart; not present() when the file holds no records. Throws when it is malformed.
    Field firstRecord();
    bool hasOneRecord() { return firstRecord().present() && m_firstIsAll; }
    /// The objects of a JSON file, or the rows of a table.
    void eachRecord(const std::function<void(const Field &)> &handle);
    /// The start of a table.
    TablePreview preview(int rows) const;
    /// The mapping that was given, spelt as the header is; or else the guess, which `sink` is then told of.
    TableMapping mappingFor(const std::vector<ColumnRole> &roles, TableMapping (*guess)(InputFile &), ImportSink &sink);
    /// The only object in the file.
    Field document();
    /// Frees what firstRecord() holds, unless reading it again would be slow.
    void rest();

    std::function<void(double fraction)> onProgress;

private:
    std::optional<QByteArray> m_head;
    std::shared_ptr<const Record> m_first;
    bool m_firstIsAll = false;
};

/// Blank, "N/A" and the like.
bool meansNoAnswer(const QString &cell);
QByteArray readWholeFile(const QString &path);

/// The error with the file's name in front, unless it is about the project or a cancellation.
Error inFile(const QString &name, const Error &error);

} // namespace rubricator
