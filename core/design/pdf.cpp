#include "core/design/pdf.h"

#include "core/model/error.h"

#include <QBuffer>
#include <QPainter>
#ifdef RUBRICATOR_PDF
#include <QPdfDocument>
#include <QPdfSelection>
#endif

namespace rubricator {

bool looksLikePdf(const QByteArray &head)
{
    return head.startsWith("%PDF-");
}

#ifdef RUBRICATOR_PDF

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

void eachPdfPage(const QByteArray &bytes, const std::function<void(const QImage &, int, int)> &handle, int maxPages)
{
    OpenPdf pdf(bytes);
    for (int page = 0; page < std::min(maxPages, pdf.document.pageCount()); ++page) {
        const QSizeF wanted = pdf.document.pagePointSize(page) * 200 / 72;
        const QImage drawn =
            pdf.document.render(page, wanted.scaled(wanted.boundedTo({4096, 4096}), Qt::KeepAspectRatio).toSize());
        if (drawn.isNull())
            throw Error(Tr::tr("The PDF is damaged or incomplete."));
        QImage paper(drawn.size(), QImage::Format_RGB32);
        paper.fill(Qt::white);
        QPainter(&paper).drawImage(0, 0, drawn);
        handle(paper, page + 1, pdf.document.pageCount());
    }
}

QString pdfText(const QByteArray &bytes)
{
    OpenPdf pdf(bytes);
    QStringList pages;
    for (int page = 0; page < pdf.document.pageCount(); ++page)
        pages.append(pdf.document.getAllText(page).text().remove(u'\r'));
    return pages.join("\n\n");
}

#else

QString pdfText(const QByteArray &)
{
    throw Error(Tr::tr("This build of Rubricator cannot read PDFs. Export the pages as images."));
}

void eachPdfPage(const QByteArray &bytes, const std::function<void(const QImage &, int, int)> &, int)
{
    pdfText(bytes);
}

#endif

} // namespace rubricator
