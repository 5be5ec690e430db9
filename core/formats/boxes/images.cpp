#include "core/design/pdf.h"
#include "core/formats/format.h"

#include <QFileInfo>

namespace rubricator {

namespace {

/// What to do about a design file that cannot be read; empty for any other file.
QString exportAdvice(InputFile &file)
{
    if (file.head().startsWith("8BPS"))
        return Tr::tr("Photoshop files cannot be read. In Photoshop, choose File > Export > Export As and save a PNG.");
    if (file.suffix() == u"svg")
        return Tr::tr("SVG is not read, since it might not be drawn as the designer saw it. Export a PNG or a PDF from "
                      "the program that made it.");
    return {};
}

bool isImage(InputFile &file)
{
    return looksLikePicture(file.head()) || looksLikePdf(file.head()) ||
           imageStem(file.path) != QFileInfo(file.path).fileName() || !exportAdvice(file).isEmpty();
}

void readImages(InputFile &file, ImportSink &sink)
{
    const auto add = [&](const QString &name, const Picture &picture) {
        sink.addDesign({{.name = name,
                         .width = picture.size.width(),
                         .height = picture.size.height(),
                         .image = sink.addPicture(picture)}});
    };
    const Result<> read = attempt([&] {
        if (const QString advice = exportAdvice(file); !advice.isEmpty())
            throw Error(advice);
        if (!looksLikePdf(file.head())) {
            add(imageStem(file.path), normalisedPicture(file.bytes()));
            return;
        }
        // The name is part of what an import knows a design by, so it is not translated.
        eachPdfPage(file.bytes(), [&](const QImage &page, int number, int count) {
            add(count == 1 ? file.stem() : QString("%1, page %2").arg(file.stem()).arg(number),
                {encodePng(page), page.size()});
        });
    });
    if (!read && read.error().kind != Error::Invalid)
        throw Error(read.error());
    if (!read)
        sink.reportMissing(file.name, read.error().message);
}

} // namespace

Format imagesFormat()
{
    return {"images", Tr::tr("Images and PDF pages"), {}, {}, isImage, readImages};
}

} // namespace rubricator
