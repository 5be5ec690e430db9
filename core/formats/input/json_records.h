#pragma once

#include "core/formats/input/field.h"
#include "core/formats/input/text_stream.h"

namespace rubricator {

/// Streams the objects of a JSON file: one a line, one document, or the elements of a top-level array.
/// It only finds where each ends; QJsonDocument parses it.
class JsonRecords
{
public:
    /// With `oneRecordALine`, even the first record is held to the limit of a record rather than of a document.
    JsonRecords(TextStream text, bool oneRecordALine)
        : m_stream(std::move(text)), m_oneALine(oneRecordALine), m_mayBeDocument(!oneRecordALine)
    {
    }

    /// Null at the end.
    std::shared_ptr<const Record> next();
    double fractionRead() const { return m_stream.fractionRead(); }

private:
    int peek() { return m_stream.peek(); }
    void advance();
    bool seekRecord();
    bool copyString(QByteArray &bytes, qint64 limit);
    std::shared_ptr<const Record> giveUpLine(qint64 line, const QString &problem);

    TextStream m_stream;
    bool m_oneALine;
    qint64 m_line = 1;
    bool m_afterReturn = false;
    bool m_inArray = false;
    bool m_mayBeDocument;
};

/// How many lines of valid JSON come before the value at a path such as "a.b[2].c", or its nearest ancestor.
qint64 linesBefore(const QByteArray &json, const QString &path);

} // namespace rubricator
