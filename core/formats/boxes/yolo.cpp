#include "core/formats/boxes/annotated_image.h"
#include "core/formats/input/input_set.h"
#include "core/model/text.h"

#include <QFileInfo>
#include <QPolygonF>
#include <QRegularExpression>

namespace rubricator {

namespace {

QStringList linesOf(const QString &text)
{
    static const QRegularExpression lineBreak(R"(\R)");
    return text.split(lineBreak);
}

QString classesFile(const InputFile &file)
{
    for (const QString &relative :
         QStringList{"classes.txt", "../classes.txt", "../../classes.txt", "obj.names", "../obj.names"}) {
        if (QString path = pathWithin(file.root, QFileInfo(file.path).path(), relative); !path.isEmpty())
            return path;
    }
    return {};
}

bool isYolo(InputFile &file)
{
    static const QRegularExpression box(R"(^\s*\d+(\.0)?(\s+[-+\d.,eE]+){4})");
    if (file.suffix() != u"txt" || file.stem() == u"classes" || file.size() > 16'000'000)
        return false;
    const QString text = attempt([&] { return file.text(); }).value_or("?");
    return text.trimmed().isEmpty() ? !classesFile(file).isEmpty()
                                    : box.match(text.left(200).normalized(QString::NormalizationForm_KC)).hasMatch();
}

/// The numbers after the class: centre and size, with perhaps a confidence, or else the corners of an outline.
QRectF yoloRect(const std::vector<double> &n, ImportSink &sink)
{
    if (n.size() <= 5)
        return {n[0] - n[2] / 2, n[1] - n[3] / 2, n[2], n[3]};
    QPolygonF outline;
    for (size_t i = 0; i + 1 < n.size(); i += 2)
        outline.append({n[i], n[i + 1]});
    sink.warn(Tr::tr("A shape of the type “%1” became the box around it.").arg("polygon"));
    return outline.boundingRect();
}

void readYolo(InputFile &file, ImportSink &sink)
{
    InputFile classes;
    classes.path = classesFile(file);
    sink.markUsed(classes.path);
    const QStringList names = classes.path.isEmpty() ? QStringList() : linesOf(classes.text().trimmed());
    if (names.isEmpty())
        sink.warn(Tr::tr("There is no classes.txt, so labels are named by their numbers."));

    AnnotatedImage image(file, sink, file.stem(), {});
    qint64 line = 0;
    for (const QString &text : linesOf(file.text())) {
        ++line;
        std::vector<double> numbers;
        for (const QString &word : text.simplified().split(u' ', Qt::SkipEmptyParts)) {
            const std::optional<double> number = parseNumber(word);
            if (!number || (!numbers.empty() && std::abs(*number) > 2))
                throw errorAtLine(
                    line, Tr::tr("“%1” should be a fraction of the image, from 0 to 1.").arg(excerpt(word, 30)));
            numbers.push_back(*number);
        }
        if (numbers.empty())
            continue;
        if (numbers.size() < 5)
            throw errorAtLine(line, Tr::tr("a box is a class, its centre and its size: five numbers."));
        const QString name = names.isEmpty() ? formatNumber(numbers[0])
                                             : names.value(qsizetype(std::clamp(numbers[0], -1.0, 1e9))).trimmed();
        if (name.isEmpty() || numbers[0] != std::floor(numbers[0]))
            throw errorAtLine(line, Tr::tr("classes.txt has no class %1.").arg(numbers[0]));
        image.addFractions(name, {.name = "YOLO"}, yoloRect({numbers.begin() + 1, numbers.end()}, sink));
    }
    image.finish();
}

void writeYolo(ExportSource &source, Output &output)
{
    const QStringList classes = classNames(source);
    eachBoxedImage(source, output, QString("images/"), false, [&](const BoxedImage &image) {
        QByteArray lines;
        for (const BoxedImage::Item &item : image.items) {
            const QRectF rect = item.box->rect();
            lines += QByteArray::number(classes.indexOf(item.label));
            for (const double number : {rect.center().x(), rect.center().y(), rect.width(), rect.height()})
                lines += ' ' + QByteArray::number(number, 'f', 8);
            lines += '\n';
        }
        output.writeFile("labels/" + image.stem + ".txt", lines);
    });
    output.writeFile("classes.txt", classes.join(u'\n').toUtf8() + '\n');
}

} // namespace

Format yoloFormat()
{
    return {"yolo",
            Tr::tr("YOLO boxes"),
            Tr::tr("A folder with the designs, a text file for each, and the class names."),
            {},
            isYolo,
            readYolo,
            writeYolo};
}

} // namespace rubricator
