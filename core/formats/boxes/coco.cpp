#include "core/formats/boxes/annotated_image.h"

namespace rubricator {

namespace {

constexpr QStringView coco = u"coco";

bool isCoco(InputFile &file)
{
    const Field root = file.firstRecord();
    return root[u"images"].json().isArray() && root[u"annotations"].json().isArray() &&
           root[u"categories"].json().isArray();
}

void readCocoBox(const Field &annotation, const QHash<QString, QString> &categories, AnnotatedImage &image)
{
    const std::vector<Field> bbox = annotation[u"bbox"].items();
    if (bbox.size() != 4)
        annotation[u"bbox"].fail(Tr::tr("it should hold x, y, width and height."));
    const auto label = categories.constFind(annotation[u"category_id"].text());
    if (label == categories.cend())
        annotation[u"category_id"].fail(Tr::tr("no category has this id."));
    if (Box *box = image.addPixels(*label, {.name = "COCO"},
                                   {bbox[0].number(), bbox[1].number(), bbox[2].number(), bbox[3].number()},
                                   annotation[u"note"].textOr()))
        box->extra = keptFor(coco, annotation.rest({u"id", u"image_id", u"category_id", u"bbox", u"note"}));
}

void readCoco(InputFile &file, ImportSink &sink)
{
    const Field root = file.document();
    QHash<QString, QString> categories;
    for (const Field &category : root[u"categories"].items())
        categories.insert(category[u"id"].text(), category[u"name"].words());
    QHash<QString, std::vector<Field>> annotations;
    for (const Field &annotation : root[u"annotations"].items()) {
        if (annotation[u"bbox"].present() && annotation[u"bbox"].json() != QJsonValue(QJsonArray()))
            annotations[annotation[u"image_id"].text()].push_back(annotation);
        else
            sink.warn(Tr::tr("An annotation has no box, and was left out."));
    }
    const std::vector<Field> entries = root[u"images"].items();
    for (const Field &entry : entries) {
        AnnotatedImage image(file, sink, entry[u"file_name"].words(),
                             {entry[u"width"].numberOr(0), entry[u"height"].numberOr(0)});
        for (const Field &annotation : annotations.take(entry[u"id"].text()))
            readCocoBox(annotation, categories, image);
        image.finish(keptFor(coco, entry.rest({u"id", u"file_name", u"width", u"height"})));
        file.onProgress(double(&entry - entries.data()) / double(entries.size()));
    }
    if (!annotations.isEmpty())
        annotations.begin()->front()[u"image_id"].fail(Tr::tr("no image has this id."));
}

void writeCoco(ExportSource &source, Output &output)
{
    const bool oneFile = output.suffix() == u"json";
    const QStringList classes = classNames(source);
    QJsonArray categories;
    for (const QString &name : classes)
        categories.append(QJsonObject{{"id", categories.size() + 1}, {"name", name}, {"supercategory", ""}});
    QJsonArray images;
    QJsonArray annotations;
    eachBoxedImage(
        source, output, oneFile ? std::nullopt : std::optional<QString>("images/"), false,
        [&](const BoxedImage &image) {
            images.append(merged(image.design.extra[coco].toObject(), {{"id", images.size() + 1},
                                                                       {"file_name", "images/" + image.imageName},
                                                                       {"width", image.design.width},
                                                                       {"height", image.design.height}}));
            for (const auto &[finding, box, label, pixels] : image.items) {
                QJsonObject annotation =
                    merged({{"area", pixels.width() * pixels.height()}, {"iscrowd", 0}, {"segmentation", QJsonArray()}},
                           box->extra[coco].toObject());
                if (!finding->finding.note.isEmpty())
                    annotation.insert("note", finding->finding.note);
                annotations.append(merged(
                    annotation, {{"id", annotations.size() + 1},
                                 {"image_id", images.size()},
                                 {"category_id", classes.indexOf(label) + 1},
                                 {"bbox", QJsonArray{pixels.x(), pixels.y(), pixels.width(), pixels.height()}}}));
            }
        });
    const QByteArray json = jsonBytes(QJsonObject{{"info", QJsonObject()},
                                                  {"licenses", QJsonArray()},
                                                  {"images", images},
                                                  {"annotations", annotations},
                                                  {"categories", categories}});
    if (oneFile)
        output.write(json);
    else
        output.writeFile("annotations.json", json);
}

} // namespace

Format cocoFormat()
{
    return {coco.toString(),
            Tr::tr("COCO boxes"),
            Tr::tr("A folder with the designs and one file of boxes."),
            {},
            isCoco,
            readCoco,
            writeCoco};
}

} // namespace rubricator
