#include "core/design/geometry.h"
#include "core/formats/boxes/annotated_image.h"

#include <QRegularExpression>
#include <QUrl>

namespace rubricator {

namespace {

constexpr QStringView labelStudio = u"label-studio";
constexpr QStringView numberedUser = u"Label Studio user ";

bool isLabelStudio(InputFile &file)
{
    const Field task = file.firstRecord();
    return task[u"data"].json().isObject() &&
           task.firstOf({u"annotations", u"completions", u"predictions"}).json().isArray();
}

/// From such forms as "/data/upload/3/8a1b2c3d-poster.png" and "/data/local-files/?d=posters%2Fone.png".
QString imageReference(const InputFile &file, const Field &data)
{
    static const QRegularExpression uploadPrefix("(?<=/)[0-9a-f]{8}-(?=[^/]+$)");
    const QString address = data.firstOf({u"image", u"img", u"image_url", u"url"}).words();
    QString path = QUrl::fromPercentEncoding(
        (address.contains(u"?d=") ? address.section("?d=", 1) : address.section(u'?', 0, 0)).toUtf8());
    return path.contains(u"/upload/") && findImage(file, path).isEmpty() ? path.remove(uploadPrefix) : path;
}

Rater raterOfWork(const Field &work, bool predicted)
{
    if (predicted)
        return {.name = work[u"model_version"].textOr("Label Studio"), .kind = RaterKind::Model};
    const Field by = work[u"completed_by"];
    if (!by.json().isObject())
        return {.name = numberedUser.toString() + by.textOr("1"), .kind = RaterKind::Person};
    return {.name = by.firstOf({u"email", u"id"}).text(),
            .kind = fromKey<RaterKind>(by[u"kind"].textOr()).value_or(RaterKind::Person)};
}

void readRegion(const Field &region, const Rater &rater, QSizeF size, AnnotatedImage &image, ImportSink &sink)
{
    const Field value = region[u"value"];
    const std::vector<Field> labels = value.firstOf({u"rectanglelabels", u"labels"}).itemsIfAny();
    if (labels.empty() || !value[u"width"].present()) {
        sink.warn(
            Tr::tr("A result of the type “%1” is no labelled box, and was left out.").arg(region[u"type"].textOr()));
        return;
    }
    QRectF rect(value[u"x"].number() / 100, value[u"y"].number() / 100, value[u"width"].number() / 100,
                value[u"height"].number() / 100);
    if (const double angle = value[u"rotation"].numberOr(0); angle != 0) {
        if (size.isEmpty())
            region[u"original_width"].fail(Tr::tr("a rotated box needs the image's size."));
        const QRectF pixels = toPixels(rect, size);
        rect = toFractions(rotatedBounds(pixels, angle, pixels.topLeft()), size);
        sink.warn(Tr::tr("A rotated box became the upright box around it."));
    }
    for (const Field &label : labels) {
        if (Box *box = image.addFractions(label.words(), rater, rect, region[u"meta"][u"text"].json()[0].toString()))
            box->extra =
                keptFor(labelStudio,
                        region.rest({u"value", u"type", u"original_width", u"original_height", u"image_rotation"}));
    }
}

void readLabelStudio(InputFile &file, ImportSink &sink)
{
    file.eachRecord([&](const Field &task) {
        std::vector<std::pair<Field, Rater>> regions;
        std::vector<Rater> foundNothing;
        QSizeF size;
        for (const bool predicted : {false, true}) {
            const Field list = predicted ? task[u"predictions"] : task.firstOf({u"annotations", u"completions"});
            for (const Field &work : list.itemsIfAny()) {
                if (!work.json().isObject() || work[u"was_cancelled"].json().toBool())
                    continue;
                if (!predicted && work[u"result"].itemsIfAny().empty())
                    foundNothing.push_back(raterOfWork(work, false));
                for (const Field &region : work[u"result"].itemsIfAny()) {
                    regions.emplace_back(region, raterOfWork(work, predicted));
                    size = {region[u"original_width"].numberOr(size.width()),
                            region[u"original_height"].numberOr(size.height())};
                }
            }
        }
        AnnotatedImage image(file, sink, imageReference(file, task[u"data"]), size);
        for (const auto &[region, rater] : regions)
            readRegion(region, rater, size, image, sink);
        for (const Rater &rater : foundNothing)
            image.addNothingFound(rater);
        image.finish(keptFor(labelStudio, task.rest({u"annotations", u"completions", u"predictions"})));
    });
}

QJsonObject workOf(const Rater &rater, const QJsonArray &result, QHash<Id<Rater>, int> &numbers)
{
    if (rater.kind == RaterKind::Model)
        return {{"model_version", rater.name}, {"result", result}};
    if (!numbers.contains(rater.id))
        numbers.insert(rater.id, int(numbers.size()) + 1);
    const QJsonValue by =
        rater.name.startsWith(numberedUser)
            ? QJsonValue(rater.name.sliced(numberedUser.size()).toInt())
            : QJsonObject{{"id", numbers[rater.id]}, {"email", rater.name}, {"kind", keyOf(rater.kind)}};
    return {{"completed_by", by}, {"result", result}};
}

void writeLabelStudio(ExportSource &source, Output &output)
{
    const bool oneFile = output.suffix() == u"json";
    QJsonArray tasks;
    QHash<Id<Rater>, int> numbers;
    eachBoxedImage(
        source, output, oneFile ? std::nullopt : std::optional<QString>("images/"), true, [&](const BoxedImage &image) {
            QMap<Id<Rater>, std::pair<Rater, QJsonArray>> results;
            for (const auto &[finding, box, label, pixels] : image.items) {
                QJsonObject region = merged({{"id", box->id.toString()}, {"from_name", "label"}, {"to_name", "image"}},
                                            box->extra[labelStudio].toObject());
                if (!finding->finding.note.isEmpty())
                    region.insert("meta", QJsonObject{{"text", QJsonArray{finding->finding.note}}});
                const QJsonObject value{
                    {"x", box->x * 100},           {"y", box->y * 100}, {"width", box->width * 100},
                    {"height", box->height * 100}, {"rotation", 0},     {"rectanglelabels", QJsonArray{label}}};
                results[finding->rater.id].first = finding->rater;
                results[finding->rater.id].second.append(merged(region, {{"type", "rectanglelabels"},
                                                                         {"original_width", image.design.width},
                                                                         {"original_height", image.design.height},
                                                                         {"image_rotation", 0},
                                                                         {"value", value}}));
            }
            QJsonArray annotations;
            QJsonArray predictions;
            for (const auto &[rater, result] : std::as_const(results)) {
                if (rater.kind == RaterKind::Model)
                    predictions.append(workOf(rater, result, numbers));
                else
                    annotations.append(workOf(rater, result, numbers));
            }
            const QJsonObject kept = image.design.extra[labelStudio].toObject();
            const QJsonObject data =
                merged(kept["data"].toObject(),
                       {{"image", "images/" + QString::fromLatin1(QUrl::toPercentEncoding(image.imageName))}});
            tasks.append(merged(kept, {{"id", tasks.size() + 1},
                                       {"data", data},
                                       {"annotations", annotations},
                                       {"predictions", predictions}}));
        });
    if (oneFile)
        output.write(jsonBytes(tasks));
    else
        output.writeFile("tasks.json", jsonBytes(tasks));
}

} // namespace

Format labelStudioFormat()
{
    return {labelStudio.toString(),
            Tr::tr("Label Studio boxes"),
            Tr::tr("A folder with the designs and each rater's boxes kept apart."),
            {},
            isLabelStudio,
            readLabelStudio,
            writeLabelStudio};
}

} // namespace rubricator
