#include "core/design/pdf.h"

#include "core/model/error.h"

#include <QBuffer>
#include <QPdfDocument>
#include <QPdfSelection>

namespace rubricator {

namespace {

struct OpenPdf {
    explicit OpenPdf(const QByteArray &bytes)
    {
        buffer.setData(bytes);
        buffer.open(QIODevice::ReadOnly);
        document.load(&buffer);
        if (document.error() == QPdfDocument::Error::IncorrectPassword)
            throw Error(Tr::tr("The PDF is protected by a password. Save a copy without one."));
        if (document.status() != QPdfDocument::Status::Ready)
            throw Error(Tr::tr("The PDF is damaged or incomplete."));
    }

    QBuffer buffer;
    QPdfDocument document{nullptr};
};

} // namespace

bool looksLikePdf(const QByteArray &head)
{
    return head.startsWith("%PDF-");
}

QString pdfText(const QByteArray &bytes)
{
    OpenPdf pdf(bytes);
    QStringList pages;
    for (int page = 0; page < pdf.document.pageCount(); ++page)
        pages.append(pdf.document.getAllText(page).text().remove(u'\r'));
    return pages.join("\n\n");
}

} // namespace rubricator
