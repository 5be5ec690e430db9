#include "ui/transfer/import_flow.h"

#include "ui/transfer/import_review.h"
#include "ui/transfer/mapping_dialog.h"

#include <QImage>
#include <QMimeData>
#include <QUrl>

namespace rubricator {

namespace {

void publish(Session &session, const StagedImport &staged, const QStringList &warnings)
{
    if (!session.check(publishImport(session.project(), staged)))
        return;
    std::vector<Offer> offers;
    if (staged.added > 0)
        offers.push_back({Tr::tr("Take back"), [&session, import = staged.import.id] {
                              session.check(session.project().apply(TakeBackImport{import}));
                          }});
    session.messages().post(warnings.isEmpty() ? MessageBar::Success : MessageBar::Warning,
                            (QStringList{describe(staged)} + warnings.mid(0, 5)).join(u'\n'), offers);
    // Someone who has carried on working during a long import is not pulled away.
    if (timestamp() - staged.import.created > 5'000'000)
        return;
    if (staged.rowCounts.ratings > 0 && staged.rowCounts.verdicts > 0)
        session.goTo(Mode::Calibrate);
    else if (staged.firstTask && staged.rowCounts.rubrics + staged.rowCounts.tasks > 0)
        session.goTo(TaskInAuthor{staged.firstTask});
    else if (staged.firstDesign)
        session.goTo(DesignInAnnotate{staged.firstDesign});
}

void stage(Session &session, ImportOptions options, bool reviewed)
{
    options.skipBadRows = true; // they are put to the user before anything is published
    if (!session.check(attempt([&] { session.project().storeRater(); })))
        return;
    session.runLong(Tr::tr("Importing…"), StageImport{options},
                    [&session, options, reviewed](const StagedImport &staged) {
                        if (reviewed || !needsReview(staged, options.credits)) {
                            publish(session, staged, allWarnings(staged));
                            return;
                        }
                        reviewImport(
                            session.view(), session, staged, options.credits,
                            [&session, staged] { publish(session, staged, staged.warnings); },
                            [&session, options](const Credits &credits) {
                                ImportOptions chosen = options;
                                chosen.credits = credits;
                                stage(session, chosen, true);
                            });
                    });
}

} // namespace

void startImport(Session &session, const ImportOptions &options)
{
    if (!needsMapping(options)) {
        stage(session, options, false);
        return;
    }
    session.runLong(Tr::tr("Reading the table…"), PreviewTable{options}, [&session, options](const TableToMap &table) {
        if (table.format)
            askForColumns(session, table, options,
                          [&session](const ImportOptions &mapped) { stage(session, mapped, false); });
        else
            stage(session, options, false);
    });
}

void importFrom(Session &session, const QMimeData &data)
{
    if (const QStringList paths = localPaths(data); !paths.isEmpty()) {
        startImport(session, {paths});
    } else if (data.hasImage()) {
        session.runLong(Tr::tr("Importing…"), StagePicture{data.imageData().value<QImage>()},
                        [&session](const StagedImport &staged) { publish(session, staged, {}); });
    }
}

QStringList localPaths(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace rubricator
