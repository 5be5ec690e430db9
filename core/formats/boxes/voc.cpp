#include "core/formats/boxes/annotated_image.h"
#include "core/formats/input/xml_record.h"
#include "core/model/text.h"

#include <QXmlStreamWriter>

namespace rubricator {

namespace {

constexpr QStringView voc = u"voc";

bool isVoc(InputFile &file)
{
    return file.suffix() == u"xml" && xmlRootName(file.start()).compare(u"annotation", Qt::CaseInsensitive) == 0;
}

void readVoc(InputFile &file, ImportSink &sink)
{
    const Field root = xmlRecord(file.text(), {"object"});
    // <path> is often from someone else's computer, and <filename> from before a renaming.
    const QString named = root[u"filename"].textOr();
    const bool renamed =
        named.isEmpty() || (imageStem(named) != file.stem() && !findImage(file, file.stem()).isEmpty());
    AnnotatedImage image(file, sink, renamed ? file.stem() : named,
                         {root[u"size"][u"width"].numberOr(0), root[u"size"][u"height"].numberOr(0)});
    for (const Field &object : root[u"object"].itemsIfAny()) {
        const Field box = object[u"bndbox"];
        const QRectF pixels{QPointF{box[u"xmin"].number(), box[u"ymin"].number()},
                            QPointF{box[u"xmax"].number(), box[u"ymax"].number()}};
        if (Box *added = image.addPixels(object[u"name"].words(), {.name = "VOC"}, pixels))
            added->extra = keptFor(voc, object.rest({u"name", u"bndbox"}));
    }
    image.finish(keptFor(voc, root.rest({u"object", u"filename", u"path", u"size", u"folder"})));
}

void writeXmlFields(QXmlStreamWriter &xml, const QJsonObject &fields)
{
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        for (const QJsonValue value : field->isArray() ? field->toArray() : QJsonArray{*field}) {
            xml.writeStartElement(field.key());
            if (value.isObject())
                writeXmlFields(xml, value.toObject());
            else if (value.isDouble())
                xml.writeCharacters(formatNumber(std::round(value.toDouble() * 1e4) / 1e4));
            else
                xml.writeCharacters(value.toString());
            xml.writeEndElement();
        }
    }
}

void writeVoc(ExportSource &source, Output &output)
{
    eachBoxedImage(source, output, QString("JPEGImages/"), false, [&](const BoxedImage &image) {
        QJsonArray objects;
        for (const auto &[finding, box, label, pixels] : image.items) {
            objects.append(merged(merged({{"difficult", 0}, {"truncated", 0}}, box->extra[voc].toObject()),
                                  {{"name", label},
                                   {"bndbox", QJsonObject{{"xmin", pixels.left()},
                                                          {"ymin", pixels.top()},
                                                          {"xmax", pixels.right()},
                                                          {"ymax", pixels.bottom()}}}}));
        }
        const QJsonObject size{{"width", image.design.width}, {"height", image.design.height}, {"depth", 3}};
        QByteArray bytes;
        QXmlStreamWriter xml(&bytes);
        xml.setAutoFormatting(true);
        writeXmlFields(
            xml,
            {{"annotation",
              merged(image.design.extra[voc].toObject(),
                     {{"folder", "JPEGImages"}, {"filename", image.imageName}, {"size", size}, {"object", objects}})}});
        output.writeFile("Annotations/" + image.stem + ".xml", bytes.trimmed() + '\n');
    });
}

} // namespace

Format vocFormat()
{
    return {voc.toString(),
            Tr::tr("Pascal VOC boxes"),
            Tr::tr("A folder with the designs and an XML file for each."),
            {},
            isVoc,
            readVoc,
            writeVoc};
}

} // namespace rubricator
