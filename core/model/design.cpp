#include "core/model/design.h"

#include "core/model/text.h"
#include "core/model/tr.h"

#include <QRegularExpression>

namespace rubricator {

QString displayName(Flaw answer)
{
    return std::array{QString(), Tr::tr("Flaw"), Tr::tr("No flaw"), Tr::tr("Unsure"), Tr::tr("Broken")}.at(
        size_t(answer));
}

QString displayName(const Element &element, size_t index)
{
    if (!element.name.isEmpty() || !element.text.isEmpty())
        return excerpt(element.name.isEmpty() ? element.text : element.name, 40);
    return std::array{Tr::tr("Image %1"), Tr::tr("Shape %1"), Tr::tr("Text %1")}
        .at(size_t(element.kind))
        .arg(index + 1);
}

QString imageStem(const QString &name)
{
    static const QRegularExpression around(R"(^.*[/\\]|\.(png|jpe?g|webp|tiff?|bmp)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return QString(name).remove(around);
}

} // namespace rubricator
