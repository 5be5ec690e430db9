#include "ui/charts/chart_heading.h"

#include "ui/charts/chart_file.h"
#include "ui/widgets/dialog.h"

#include "core/model/files.h"
#include <QDir>
#include <QMenu>

namespace rubricator {

QBoxLayout *chartHeading(Session &session, QLabel *title, QWidget *chart)
{
    const auto save = [&session, title, shown = QPointer(chart)](const QString &suffix) {
        QStringList captions;
        for (const QLabel *each : title->parentWidget()->findChildren<QLabel *>(Qt::FindDirectChildrenOnly)) {
            if (each != title && each->isVisible())
                captions.append(each->text());
        }
        pickPaths(session.view(), Tr::tr("Save the chart"), Pick::NewFile, {},
                  safeFileName(title->text()).remove(u'.') + u'.' + suffix,
                  [&session, shown, captions, text = title->text()](const QStringList &paths) {
                      if (session.check(attempt([&] {
                              if (!shown)
                                  throw Error(Tr::tr("The figures changed meanwhile. Save the chart again."));
                              saveChart(*shown, text, captions.join(u'\n'), paths.front());
                          })))
                          session.messages().post(
                              MessageBar::Success,
                              Tr::tr("Saved the chart as %1.").arg(QDir::toNativeSeparators(paths.front())));
                  });
    };
    auto *menu = new QMenu(title);
    menu->addAction(Tr::tr("Save as a picture (PNG)…"), [save] { save("png"); });
    menu->addAction(Tr::tr("Save as a drawing (SVG)…"), [save] { save("svg"); });
    QToolButton *offer = menuButton(Tr::tr("Save the chart"), menu);
    offer->setIcon(icon("import"));
    offer->setIconSize({15, 15});
    return row({{title, 1}, offer}, 4);
}

QBoxLayout *chartHeading(Session &session, const QString &title, QWidget *chart)
{
    return chartHeading(session, headingLabel(title, 1.05), chart);
}

} // namespace rubricator
