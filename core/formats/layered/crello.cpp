#include "core/formats/input/input_set.h"
#include "core/formats/layered/layers.h"

#include <QRegularExpression>
#include <QTextDocumentFragment>
#include <QtMath>

namespace rubricator {

namespace {

bool isCrello(InputFile &file)
{
    const Field row = file.firstRecord();
    return row[u"canvas_width"].present() && row[u"left"].json().isArray() && row[u"type"].json().isArray();
}

/// Element fields are parallel lists.
class CrelloColumns
{
public:
    explicit CrelloColumns(const Field &row) : m_row(row), m_count(row[u"type"].items().size()) {}

    size_t count() const { return m_count; }
    /// Not present() when the row has no such list.
    Field at(QStringView key, size_t index) const
    {
        const Field list = m_row[key];
        const std::vector<Field> items = list.itemsIfAny();
        if (list.present() && items.size() != m_count)
            list.fail(Tr::tr("it should have one value for each of the %Ln element(s).", nullptr, int(m_count)));
        return list.present() ? items[index] : list;
    }

private:
    Field m_row;
    size_t m_count;
};

QString unescaped(QString text)
{
    static const QRegularExpression entity(R"(&(#\d+|#x[0-9a-fA-F]+|\w+);)");
    for (QRegularExpressionMatch match;
         (match = entity.match(text, match.hasMatch() ? match.capturedStart() + 1 : 0)).hasMatch();)
        text.replace(match.capturedStart(), match.capturedLength(),
                     QTextDocumentFragment::fromHtml(u'.' + match.captured()).toPlainText().sliced(1));
    return text;
}

/// Where `lines` numbers the characters, text breaks only when that number rises. It may stop short of the text.
QString brokenIntoLines(const QString &text, const QJsonArray &lines)
{
    if (lines.isEmpty())
        return text;
    QStringList broken{QString()};
    qsizetype index = 0;
    for (const char32_t c : text.toUcs4()) {
        if (index > 0 && index < lines.size() && lines[index] != lines[index - 1])
            broken.append(QString());
        broken.back() += c == U'\n' ? QString(u' ') : QString::fromUcs4(&c, 1);
        ++index;
    }
    for (QString &line : broken)
        line = line.trimmed();
    return broken.join(u'\n');
}

bool mostlyTrue(const QJsonValue &flags)
{
    const QJsonArray list = flags.toArray();
    return flags.toBool() || std::count(list.begin(), list.end(), QJsonValue(true)) * 2 > list.size();
}

void readCrelloText(Element &element, const CrelloColumns &columns, size_t i)
{
    const Field font = columns.at(u"font", i);
    const Field align = columns.at(u"text_align", i);
    element.kind = ElementKind::Text;
    element.text = brokenIntoLines(unescaped(element.text), columns.at(u"text_line", i).json().toArray());
    if (columns.at(u"capitalize", i).present() && columns.at(u"capitalize", i).boolean())
        element.text = element.text.toUpper();
    // Class numbers mean different things in different releases, so they name no font and no alignment.
    element.font = font.json().isDouble() ? QString("Crello font %1").arg(font.text()) : font.textOr();
    element.align = align.json().isString() ? align.text().toLower() : QString("center");
    element.fontSize = columns.at(u"font_size", i).numberOr(0);
    element.bold = mostlyTrue(columns.at(u"font_bold", i).json());
    element.italic = mostlyTrue(columns.at(u"font_italic", i).json());
    element.lineHeight = columns.at(u"line_height", i).numberOr(1);
    element.letterSpacing = columns.at(u"letter_spacing", i).numberOr(0);
    element.colour =
        readColour(columns.at(columns.at(u"text_color", i).present() ? u"text_color" : u"color", i).json());
}

void readCrello(InputFile &file, ImportSink &sink)
{
    const Field row = file.document();
    const CrelloColumns columns(row);
    const QSize canvas = readCanvas(row[u"canvas_width"], row[u"canvas_height"]);
    // Version 4 measures in fractions of the canvas and in radians.
    const bool fractions =
        !row[u"text_line"].present() &&
        std::ranges::all_of(row[u"width"].items(), [](const Field &width) { return width.number() <= 8; });
    const QSizeF unit = fractions ? QSizeF(canvas) : QSizeF(1, 1);

    Design design{.name = row[u"id"].textOr(file.stem()),
                  .width = canvas.width(),
                  .height = canvas.height(),
                  .extra = keptFor(u"crello", row.json().toObject())};
    for (size_t i = 0; i < columns.count(); ++i) {
        const auto number = [&](QStringView key) { return columns.at(key, i).number(); };
        const double angle = columns.at(u"angle", i).numberOr(0);
        Element element{.left = number(u"left") * unit.width(),
                        .top = number(u"top") * unit.height(),
                        .width = number(u"width") * unit.width(),
                        .height = number(u"height") * unit.height(),
                        .angle = fractions ? qRadiansToDegrees(angle) : angle,
                        .opacity = columns.at(u"opacity", i).numberOr(1),
                        .image = addLayerBitmap(file, QString("%1.png").arg(i), sink),
                        .text = columns.at(u"text", i).textOr()};
        const QString type = columns.at(u"type", i).textOr().toLower();
        if (!element.text.isEmpty()) {
            readCrelloText(element, columns, i);
        } else if (type.contains(u"background") ||
                   (i == 0 && element.rect().contains(QRectF(QPointF(), QSizeF(canvas))))) {
            // Only a background is known to be a plain rectangle; painting any other shape as one would invent a flaw.
            element.colour = readColour(columns.at(u"color", i).json());
            element.kind = element.colour.isEmpty() ? ElementKind::Image : ElementKind::Shape;
        } else if (type.contains(u"svg")) {
            element.kind = ElementKind::Shape;
        }
        design.elements.push_back(element);
    }
    if (const QString preview = pathWithin(QFileInfo(file.path).path(), QFileInfo(file.path).path(), "preview.png");
        !preview.isEmpty())
        sink.markUsed(preview);
    addLayeredDesign({design}, sink);
}

} // namespace

Format crelloFormat()
{
    return {"crello", Tr::tr("Crello rows"), {}, {}, isCrello, readCrello};
}

} // namespace rubricator
