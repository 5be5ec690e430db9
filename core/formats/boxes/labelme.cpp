#include "core/formats/boxes/annotated_image.h"

#include <QLineF>
#include <QPolygonF>

namespace rubricator {

namespace {

constexpr QStringView labelMe = u"labelme";

bool isLabelMe(InputFile &file)
{
    return file.firstRecord()[u"shapes"].json().isArray() && file.firstRecord()[u"imagePath"].present();
}

QRectF boundsOfShape(const Field &shape, ImportSink &sink)
{
    QPolygonF points;
    for (const Field &point : shape[u"points"].items()) {
        const std::vector<Field> xy = point.items();
        if (xy.size() != 2)
            point.fail(Tr::tr("it should hold x and y."));
        points.append({xy[0].number(), xy[1].number()});
    }
    const QString type = shape[u"shape_type"].textOr("polygon").trimmed().toLower();
    if (type != u"rectangle")
        sink.warn(Tr::tr("A shape of the type “%1” became the box around it.").arg(type));
    if (type != u"circle" || points.size() != 2)
        return points.boundingRect();
    const double radius = QLineF(points[0], points[1]).length();
    return {points[0] - QPointF(radius, radius), QSizeF(radius, radius) * 2};
}

void readLabelMe(InputFile &file, ImportSink &sink)
{
    const Field root = file.document();
    AnnotatedImage image(file, sink, root[u"imagePath"].words(),
                         {root[u"imageWidth"].numberOr(0), root[u"imageHeight"].numberOr(0)},
                         QByteArray::fromBase64(root[u"imageData"].textOr().toLatin1()));
    for (const Field &shape : root[u"shapes"].items()) {
        if (Box *box = image.addPixels(shape[u"label"].words(), {.name = "LabelMe"}, boundsOfShape(shape, sink),
                                       shape[u"description"].textOr()))
            box->extra = keptFor(labelMe, shape.rest({u"label", u"points", u"shape_type", u"description", u"mask"}));
    }
    image.finish(keptFor(labelMe, root.rest({u"shapes", u"imagePath", u"imageData", u"imageWidth", u"imageHeight"})));
}

void writeLabelMe(ExportSource &source, Output &output)
{
    eachBoxedImage(source, output, QString(), false, [&](const BoxedImage &image) {
        QJsonArray shapes;
        for (const auto &[finding, box, label, pixels] : image.items) {
            shapes.append(
                merged(merged({{"group_id", QJsonValue()}, {"flags", QJsonObject()}}, box->extra[labelMe].toObject()),
                       {{"label", label},
                        {"shape_type", "rectangle"},
                        {"description", finding->finding.note},
                        {"points", QJsonArray{QJsonArray{pixels.left(), pixels.top()},
                                              QJsonArray{pixels.right(), pixels.bottom()}}}}));
        }
        const QJsonObject root =
            merged(merged({{"version", "5.0.0"}, {"flags", QJsonObject()}}, image.design.extra[labelMe].toObject()),
                   {{"shapes", shapes},
                    {"imagePath", image.imageName},
                    {"imageData", QJsonValue()},
                    {"imageWidth", image.design.width},
                    {"imageHeight", image.design.height}});
        output.writeFile(image.stem + ".json", jsonBytes(root, QJsonDocument::Indented));
    });
}

} // namespace

Format labelMeFormat()
{
    return {labelMe.toString(),
            Tr::tr("LabelMe boxes"),
            Tr::tr("A folder with each design beside its file of boxes."),
            {},
            isLabelMe,
            readLabelMe,
            writeLabelMe};
}

} // namespace rubricator
