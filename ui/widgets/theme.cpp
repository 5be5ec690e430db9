#include "ui/widgets/theme.h"

#include "core/model/application.h"

#include "core/model/language.h"
#include <QApplication>
#include <QFontInfo>
#include <QHash>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmap>
#include <QPixmapCache>
#include <QRegularExpression>
#include <QSvgRenderer>

namespace rubricator {

namespace {

Theme lightTheme()
{
    return {0xf5f6f8, 0xffffff, 0xeceef2, 0xe0e3e9, 0xc3c9d4, 0x1c2230, 0x5b6475, 0x98a0af, 0x3b5bdb,
            0xffffff, 0xe6ebfc, 0x0b7261, 0xdcf3ee, 0xb93a14, 0xfde8e0, 0x855b00, 0xfdf2d3};
}

Theme darkTheme()
{
    return {0x181b22, 0x20242d, 0x2b303b, 0x313743, 0x495162, 0xe6e9ef, 0xa3abba, 0x6c7586, 0x8ba2ff,
            0x11141a, 0x2b3557, 0x5fd4bd, 0x173a35, 0xff9b78, 0x47271e, 0xf0c462, 0x3f3417};
}

Theme &currentTheme()
{
    static Theme current = lightTheme();
    return current;
}

QString styleSheetFor(const Theme &t)
{
    const QHash<QString, QColor> colours{{"window", t.window},     {"surface", t.surface}, {"hover", t.hover},
                                         {"border", t.border},     {"edge", t.edge},       {"text", t.text},
                                         {"muted", t.muted},       {"faint", t.faint},     {"accent", t.accent},
                                         {"onAccent", t.onAccent}, {"soft", t.soft},       {"badSoft", t.badSoft},
                                         {"warnSoft", t.warnSoft}};
    QString sheet = QString::fromUtf8(resource("style/app.qss"));
    for (auto colour = colours.begin(); colour != colours.end(); ++colour)
        sheet.replace(QRegularExpression(u'@' + colour.key() + "\\b"), colour->name());
    return sheet;
}

QPixmap tinted(const QString &name, QSize size, const QColor &colour)
{
    const QString key = QString("%1 %2 %3x%4").arg(name, colour.name()).arg(size.width()).arg(size.height());
    QPixmap pixmap;
    if (!size.isEmpty() && !QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(resource("icons/" + name + ".svg").replace("#7b8494", colour.name().toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

class ThemedIcon : public QIconEngine
{
public:
    explicit ThemedIcon(QString name) : m_name(std::move(name)) {}

    QIconEngine *clone() const override { return new ThemedIcon(m_name); }
    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        return tinted(m_name, size, colour(mode, state));
    }
    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        paintIcon(*painter, rect, m_name, colour(mode, state));
    }

private:
    static QColor colour(QIcon::Mode mode, QIcon::State state)
    {
        if (mode == QIcon::Disabled)
            return theme().edge;
        return state == QIcon::On ? theme().accent : theme().muted;
    }

    QString m_name;
};

} // namespace

const Theme &theme()
{
    return currentTheme();
}

void applyTheme(bool dark, int textSize)
{
    static const QFont systemFont = QApplication::font();
    QFont font = systemFont;
    font.setPointSizeF(systemFont.pointSizeF() * textSize / 100);
    // Left to itself, a system in another language may draw Chinese in Japanese forms.
    if (currentLanguage() == u"zh_CN")
        font.setFamilies({QFontInfo(systemFont).family(), "Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei UI"});
    const Theme &t = currentTheme() = dark ? darkTheme() : lightTheme();

    QPalette palette(t.text, t.surface, t.surface, t.edge, t.border, t.text, t.text, t.surface, t.window);
    palette.setColor(QPalette::Highlight, t.soft);
    palette.setColor(QPalette::HighlightedText, t.text);
    palette.setColor(QPalette::PlaceholderText, t.muted);
    palette.setColor(QPalette::Link, t.accent);
    palette.setColor(QPalette::AlternateBase, t.window);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, t.faint);
    qApp->setStyleSheet({}); // it holds on to the font that it found
    QApplication::setStyle("Fusion");
    QApplication::setFont(font);
    QApplication::setPalette(palette);
    qApp->setStyleSheet(styleSheetFor(t));
}

QIcon icon(const QString &name)
{
    return QIcon(new ThemedIcon(name));
}

void paintIcon(QPainter &painter, const QRect &rect, const QString &name, const QColor &colour)
{
    painter.drawPixmap(rect, tinted(name, rect.size() * painter.device()->devicePixelRatio(), colour));
}

QFont scaledFont(double factor, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

bool textIsLarge()
{
    return QFontMetrics(QApplication::font()).height() > 20;
}

} // namespace rubricator
